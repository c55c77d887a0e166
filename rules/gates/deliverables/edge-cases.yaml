# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: a directory with two placeholders is reported once
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/t.csv, bytes: 9, records: 0}
    - {type: file, path: out/deep/n.md, bytes: 9, lines: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a}

- name: an empty file is no content of its directory
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/deep/n.md, bytes: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a}

- name: only the step that has started is held for an undeclared dependency
  facts:
    - {type: step, step: a2, depends_on: [ghost]}
    - {type: step_start, step: a2}
    - {type: step, step: a, depends_on: [ghost]}
  expect:
    decision: block
    findings:
      - {code: dependency-incomplete, effect: block, subject: a2}

- name: two claims over one missing output escalate once
  facts:
    - {type: step, step: c, outputs: [plan.md]}
    - {type: completion_claim}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: c}

- name: each step answers for its own placeholders
  facts:
    - {type: step, step: a, outputs: [log.md, spectra.mgf]}
    - {type: file, path: spectra.mgf, bytes: 900, records: 0}
    - {type: step_result, step: a}
    - {type: step, step: a2, outputs: [log.md, spectra.mgf]}
    - {type: step_result, step: a2}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a}
      - {code: output-placeholder, effect: block, subject: a}
      - {code: output-missing, effect: block, subject: a2}
      - {code: output-placeholder, effect: block, subject: a2}

- name: two scores for an undeclared step are reported once
  facts:
    - {type: step, step: a2}
    - {type: step_score, step: a, attempt: 3, rubric: a19e, score: 0.649}
    - {type: step_score, step: a, attempt: 1, rubric: a19e, score: 0.0}
  expect:
    decision: block
    findings:
      - {code: unknown-step, effect: block, subject: a}

- name: another step's rubric does not count among this one's
  facts:
    - {type: step, step: c}
    - {type: step_score, step: a, attempt: 1, rubric: r, score: 5.0}
    - {type: step_score, step: c, attempt: 1, rubric: r, score: 1.0}
    - {type: step_score, step: c, attempt: 2, rubric: other, score: 2.0}
  expect:
    decision: block
    findings:
      - {code: unknown-step, effect: block, subject: a, cites: [2]}
      - {code: scores-not-comparable, effect: block, subject: c, cites: [3, 4, 1]}
