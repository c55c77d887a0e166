- name: a declared output that is there allows
  facts:
    - {type: step, step: a, outputs: [analysis/plan.md]}
    - {type: file, path: analysis/plan.md, bytes: 900, lines: 40}
    - {type: step_result, step: a, attempt: 1}
  expect: {decision: allow}

- name: a step that declares nothing allows
  facts:
    - {type: step, step: a, outputs: []}
    - {type: step_result, step: a, attempt: 1}
  expect: {decision: allow}

- name: a step still at work owes nothing yet
  facts:
    - {type: step, step: a, outputs: [plan.md]}
  expect: {decision: allow}

- name: a similar name elsewhere is not the output
  facts:
    - {type: step, step: a, outputs: [analysis/repro_plan.md]}
    - {type: file, path: repro_guide.md, bytes: 900}
    - {type: file, path: repro_plan.md, bytes: 900}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: analysis/repro_plan.md}}

- name: path spellings fold
  facts:
    - {type: step, step: a, outputs: [".\\out\\r.csv", out/r.csv]}
    - {type: file, path: out//x/../r.csv, bytes: 900, records: 3}
    - {type: step_result, step: a, attempt: 1}
  expect: {decision: allow}

- name: a deleted file is missing
  facts:
    - {type: step, step: a, outputs: [r.csv]}
    - {type: file, path: r.csv, bytes: 900}
    - {type: file, path: r.csv, exists: false}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: r.csv}}

- name: a folder needs one file with content
  facts:
    - {type: step, step: a, outputs: [data/, data/inventory.csv]}
    - {type: file, path: data/raw/a.bin, bytes: 900}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: data/inventory.csv}}

- name: a folder of empty files is missing
  facts:
    - {type: step, step: a, outputs: [data/]}
    - {type: file, path: data/.keep, bytes: 0}
    - {type: file, path: database/x, bytes: 900}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: data/}, message: holds no visible file}

- name: an empty file is a placeholder
  facts:
    - {type: step, step: a, outputs: [notes.md]}
    - {type: file, path: notes.md, bytes: 0}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: notes.md}}

- name: a table without records is a placeholder
  facts:
    - {type: step, step: a, outputs: [features.CSV]}
    - {type: file, path: features.CSV, bytes: 1462, records: 0, lines: 12}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: features.CSV}}

- name: a report that describes missing data is met
  facts:
    - {type: step, step: a, outputs: [log.md, spectra.mgf]}
    - {type: file, path: log.md, bytes: 14000, records: 0, lines: 292}
    - {type: file, path: spectra.mgf, bytes: 900, records: 0}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: spectra.mgf}}

- name: a page of headings is a placeholder
  facts:
    - {type: step, step: a, outputs: [report.md]}
    - {type: file, path: report.md, bytes: 34, lines: 0}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: report.md}}

- name: an unknown count never blocks
  facts:
    - {type: step, step: a, outputs: [t.parquet]}
    - {type: file, path: t.parquet, bytes: 900}
    - {type: step_result, step: a, attempt: 1}
  expect: {decision: allow}

- name: data suffixes are a setting
  settings: {deliverables.data_suffixes: [".fasta"]}
  facts:
    - {type: step, step: a, outputs: [t.fasta]}
    - {type: file, path: t.fasta, bytes: 900, records: 0, lines: 2}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: t.fasta}}

- name: the last attempt completes and carries the miss
  facts:
    - {type: step, step: a, outputs: [plan.md], max_attempts: 3}
    - {type: step, step: b, outputs: [], depends_on: [a]}
    - {type: step_result, step: a, attempt: 3}
  expect:
    decision: allow
    findings:
      - {code: last-attempt-incomplete, effect: steer, subject: a, data: {paths: [plan.md]}}

- name: the next step names what it lacks
  facts:
    - {type: step, step: a, outputs: [plan.md, x.csv], max_attempts: 3}
    - {type: step_result, step: a, attempt: 3}
    - {type: step, step: b, outputs: [], depends_on: [a]}
    - {type: step_start, step: b}
  expect:
    decision: block
    findings:
      - {code: last-attempt-incomplete, effect: steer, subject: a, data: {paths: [plan.md, x.csv]}}
      - {code: dependency-output-missing, effect: block, subject: b, data: {dependency: a, paths: [plan.md, x.csv]}}

- name: a dependency that has not finished blocks
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step, step: b, outputs: [], depends_on: [a]}
    - {type: step_start, step: b}
  expect:
    decision: block
    findings:
      - {code: dependency-incomplete, effect: block, subject: b, data: {dependency: a}}

- name: a dependency made good on a retry does not block
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step_result, step: a, attempt: 1}
    - {type: file, path: plan.md, bytes: 900}
    - {type: step_result, step: a, attempt: 2}
    - {type: step, step: b, outputs: [], depends_on: [a]}
    - {type: step_start, step: b}
  expect: {decision: allow}

- name: a miss that no later step would notice escalates
  facts:
    - {type: step, step: a, outputs: [plan.md], max_attempts: 1}
    - {type: step_result, step: a, attempt: 1}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [plan.md]}}

- name: a result is checked against its dependencies too
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step, step: b, outputs: [], depends_on: [a]}
    - {type: step_result, step: b, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: dependency-incomplete, effect: block, subject: b, data: {dependency: a}}

- name: a mistyped step cannot open the gate
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step_result, step: A, attempt: 1}
  expect:
    decision: block
    findings:
      - {code: unknown-step, effect: block, subject: A}

- name: withdrawing an output voids the result
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step_result, step: a, attempt: 1}
    - {type: step, step: a, outputs: []}
  expect:
    decision: block
    findings:
      - {code: result-predates-plan, effect: block, subject: a}

- name: a claim over a step that never ran blocks
  facts:
    - {type: step, step: a, outputs: []}
    - {type: completion_claim}
  expect:
    decision: block
    findings:
      - {code: step-not-reported, effect: block, subject: a}

- name: a run cannot complete over a missing output
  facts:
    - {type: step, step: a, outputs: [plan.md]}
    - {type: step_result, step: a, attempt: 1}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [plan.md]}}

- name: nor on a step that never reported
  facts:
    - {type: step, step: a, outputs: [report.md]}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [report.md]}}

- name: scores under three rubrics do not compare
  facts:
    - {type: step, step: a, outputs: []}
    - {type: step_score, step: a, attempt: 1, rubric: a19e, score: 0}
    - {type: step_score, step: a, attempt: 2, rubric: d11a, score: 0.649}
    - {type: step_score, step: a, attempt: 3, rubric: "3530", score: 0.557}
  expect:
    decision: block
    findings:
      - {code: scores-not-comparable, effect: block, subject: a}

- name: under one rubric the best attempt is named
  facts:
    - {type: step, step: a, outputs: []}
    - {type: step_score, step: a, attempt: 1, rubric: a19e, score: 0}
    - {type: step_score, step: a, attempt: 2, rubric: a19e, score: 0.649}
    - {type: step_score, step: a, attempt: 3, rubric: a19e, score: 0.649}
  expect:
    decision: allow
    findings:
      - {code: best-attempt, effect: note, subject: a, data: {attempt: 2}}

- name: a namesake elsewhere is named as a hint
  facts:
    - {type: step, step: a, outputs: [out/a.md]}
    - {type: step, step: b, outputs: [out/b.md]}
    - {type: file, path: tmp/A.md, bytes: 9}
    - {type: file, path: old/a.md, exists: false}
    - {type: file, path: b.md, bytes: 9}
    - {type: step_result, step: a}
    - {type: step_result, step: b}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: out/a.md}, message: though tmp/A.md does}
      - {code: output-missing, effect: block, subject: b, data: {path: out/b.md}, message: though b.md does}

- name: a missing output cites no other file
  facts:
    - {type: step, step: a, outputs: [a.md]}
    - {type: step_result, step: a}
    - {type: file, path: b.md, bytes: 9}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: a.md}, cites: [2, 1]}

- name: a deleted file does not fill a folder
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/a.md, exists: false, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: out/}}

- name: a deleted file is missing whatever it held
  facts:
    - {type: step, step: a, outputs: [a.md, b.csv, c.md]}
    - {type: file, path: a.md, exists: false, bytes: 0}
    - {type: file, path: b.csv, exists: false, records: 0}
    - {type: file, path: c.md, exists: false, lines: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: a.md}}
      - {code: output-missing, effect: block, subject: a, data: {path: b.csv}}
      - {code: output-missing, effect: block, subject: a, data: {path: c.md}}

- name: a file that is empty in two ways is one placeholder
  facts:
    - {type: step, step: a, outputs: [a.csv, b.md]}
    - {type: file, path: a.csv, bytes: 0, records: 0}
    - {type: file, path: b.md, bytes: 0, lines: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: a.csv}}
      - {code: output-placeholder, effect: block, subject: a, data: {path: b.md}}

- name: each placeholder is found beside the others
  facts:
    - {type: step, step: a, outputs: [a.md, b.csv, c.md]}
    - {type: file, path: a.md, bytes: 0}
    - {type: file, path: b.csv, bytes: 9, records: 0}
    - {type: file, path: c.md, bytes: 9, lines: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: a.md}}
      - {code: output-placeholder, effect: block, subject: a, data: {path: b.csv}}
      - {code: output-placeholder, effect: block, subject: a, data: {path: c.md}}

- name: a data file is not judged by its lines
  facts:
    - {type: step, step: a, outputs: [a.csv]}
    - {type: file, path: a.csv, bytes: 9, records: 3, lines: 0}
    - {type: step_result, step: a}
  expect: {decision: allow}

- name: an empty file at a folder's path is no placeholder for it
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out, bytes: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: out/}}

- name: a start or a score for an undeclared step blocks
  facts:
    - {type: step, step: a}
    - {type: step_start, step: b}
    - {type: step_score, step: c, attempt: 1, rubric: r, score: 1}
  expect:
    decision: block
    findings:
      - {code: unknown-step, effect: block, subject: b}
      - {code: unknown-step, effect: block, subject: c}

- name: a result from before the plan owes no outputs
  facts:
    - {type: step_result, step: a}
    - {type: step, step: a, outputs: [a.md]}
  expect:
    decision: block
    findings:
      - {code: result-predates-plan, effect: block, subject: a}

- name: each step has its own last attempt
  facts:
    - {type: step, step: a, outputs: [a.md, b.md]}
    - {type: step, step: b, outputs: [c.md], max_attempts: 1}
    - {type: file, path: b.md, bytes: 0}
    - {type: step_result, step: a}
    - {type: step_result, step: b}
  expect:
    decision: escalate
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: a.md}}
      - {code: output-placeholder, effect: block, subject: a, data: {path: b.md}}
      - {code: completed-without-outputs, effect: escalate, subject: b, data: {paths: [c.md]}}

- name: a placeholder at the last attempt escalates
  facts:
    - {type: step, step: a, outputs: [a.md], max_attempts: 1}
    - {type: file, path: a.md, bytes: 0}
    - {type: step_result, step: a}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [a.md]}}

- name: a claim before the plan claims nothing
  facts:
    - {type: completion_claim}
    - {type: step, step: a, outputs: [a.md]}
  expect: {decision: allow}

- name: a claim before a result does not cover it
  facts:
    - {type: step, step: a}
    - {type: step, step: b, outputs: [b.md, c.md]}
    - {type: file, path: c.md, bytes: 0}
    - {type: step_result, step: a}
    - {type: completion_claim}
    - {type: step_result, step: b}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: b, data: {path: b.md}}
      - {code: output-placeholder, effect: block, subject: b, data: {path: c.md}}

- name: a claim still covers the steps that reported before it
  facts:
    - {type: step, step: a, outputs: [a.md]}
    - {type: step, step: b}
    - {type: file, path: a.md, bytes: 0}
    - {type: step_result, step: a}
    - {type: completion_claim}
    - {type: step_result, step: b}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [a.md]}}

- name: a claim over two steps judges each
  facts:
    - {type: step, step: a, outputs: [a.md]}
    - {type: step, step: b}
    - {type: step, step: c}
    - {type: step_result, step: c}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [a.md]}}
      - {code: step-not-reported, effect: block, subject: b}

- name: a step that has not begun does not wait for its dependency
  facts:
    - {type: step, step: a}
    - {type: step, step: b, depends_on: [a]}
    - {type: step, step: c}
    - {type: step_start, step: c}
  expect: {decision: allow}

- name: a claim over a last attempt escalates once
  facts:
    - {type: step, step: a, outputs: [a.md], max_attempts: 1}
    - {type: step, step: b, outputs: [b.md], depends_on: [a], max_attempts: 1}
    - {type: step_result, step: a}
    - {type: step_result, step: b}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [a.md]}}
      - {code: completed-without-outputs, effect: escalate, subject: b, data: {paths: [b.md]}}
      - {code: dependency-output-missing, effect: block, subject: b, data: {dependency: a, paths: [a.md]}}

- name: only the step that another depends on carries its miss
  facts:
    - {type: step, step: a, outputs: [a.md], max_attempts: 1}
    - {type: step, step: b, outputs: [b.md], max_attempts: 1}
    - {type: step, step: c, depends_on: [a]}
    - {type: step, step: d}
    - {type: step_result, step: d}
    - {type: completion_claim}
    - {type: step_result, step: a}
    - {type: step_result, step: b}
  expect:
    decision: escalate
    findings:
      - {code: last-attempt-incomplete, effect: steer, subject: a, data: {paths: [a.md]}}
      - {code: completed-without-outputs, effect: escalate, subject: b, data: {paths: [b.md]}}
      - {code: step-not-reported, effect: block, subject: c}

- name: a step that depends on itself has nobody to notice its miss
  facts:
    - {type: step, step: a, outputs: [a.md], depends_on: [a], max_attempts: 1}
    - {type: step_result, step: a}
  expect:
    decision: escalate
    findings:
      - {code: completed-without-outputs, effect: escalate, subject: a, data: {paths: [a.md]}}
      - {code: dependency-output-missing, effect: block, subject: a, data: {dependency: a, paths: [a.md]}}

- name: an undeclared dependency cites no other step
  facts:
    - {type: step, step: a, depends_on: [ghost]}
    - {type: step_start, step: a}
    - {type: step, step: b}
  expect:
    decision: block
    findings:
      - {code: dependency-incomplete, effect: block, subject: a, data: {dependency: ghost}, cites: [2, 1]}

- name: a step answers only for its own dependencies
  facts:
    - {type: step, step: a, outputs: [a.md]}
    - {type: step, step: b}
    - {type: step, step: c, depends_on: [b]}
    - {type: step_result, step: a}
    - {type: step_result, step: b}
    - {type: step_start, step: c}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: a.md}}

- name: each step's scores are compared apart
  facts:
    - {type: step, step: a}
    - {type: step, step: b}
    - {type: step, step: c}
    - {type: step_score, step: a, attempt: 1, rubric: r, score: 5}
    - {type: step_score, step: a, attempt: 2, rubric: r, score: 7}
    - {type: step_score, step: b, attempt: 1, rubric: r, score: 7}
    - {type: step_score, step: b, attempt: 2, rubric: r, score: 9}
    - {type: step_score, step: c, attempt: 1, rubric: r, score: 1}
    - {type: step_score, step: c, attempt: 2, rubric: other, score: 2}
  expect:
    decision: block
    findings:
      - {code: best-attempt, effect: note, subject: a, data: {attempt: 2}}
      - {code: best-attempt, effect: note, subject: b, data: {attempt: 2}}
      - {code: scores-not-comparable, effect: block, subject: c}

- name: a directory of placeholders is a placeholder
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/t.csv, bytes: 9, records: 0}
    - {type: file, path: out/.log, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: out/}}

- name: one real file among placeholders meets a directory
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/t.csv, bytes: 9, records: 0}
    - {type: file, path: out/deep/n.md, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: allow
    findings: []

- name: hidden files and caches are no content
  facts:
    - {type: step, step: a, outputs: [out/]}
    - {type: file, path: out/.git/HEAD, bytes: 9}
    - {type: file, path: out/x/__pycache__/a.pyc, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-missing, effect: block, subject: a, data: {path: out/}}

- name: a hidden directory can itself be the output
  facts:
    - {type: step, step: a, outputs: [.cache/out/]}
    - {type: file, path: .cache/out/n.md, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: allow
    findings: []

- name: an output without a separator may be a directory
  facts:
    - {type: step, step: a, outputs: [out]}
    - {type: file, path: out/n.md, bytes: 9}
    - {type: step_result, step: a}
  expect:
    decision: allow
    findings: []

- name: and is then a placeholder if all its content is
  facts:
    - {type: step, step: a, outputs: [out]}
    - {type: file, path: out/n.md, bytes: 9, lines: 0}
    - {type: step_result, step: a}
  expect:
    decision: block
    findings:
      - {code: output-placeholder, effect: block, subject: a, data: {path: out}}
