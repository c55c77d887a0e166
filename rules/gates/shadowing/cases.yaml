- name: a pass alone allows
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
  expect: {decision: allow}

- name: a narrow pass with no failure before it allows
  facts:
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: completion_claim}
  expect: {decision: allow}

- name: a failure blocks
  facts:
    - {type: suite_run, exit_code: 1, scope: [], ref: try-0.json}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: an unfiltered rerun shadows whatever failed
  facts:
    - {type: suite_run, exit_code: 1, scope: [a, b]}
    - {type: suite_run, exit_code: 0, scope: []}
  expect: {decision: allow}

- name: a rerun at the same scope shadows
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: completion_claim}
  expect: {decision: allow}

- name: dropping a filter shadows
  facts:
    - {type: suite_run, exit_code: 1, scope: [a, b]}
    - {type: suite_run, exit_code: 0, scope: [a]}
  expect: {decision: allow}

- name: order and repeats in a scope do not matter
  facts:
    - {type: suite_run, exit_code: 1, scope: [a, b]}
    - {type: suite_run, exit_code: 0, scope: [b, a, a]}
  expect: {decision: allow}

- name: a narrower rerun shadows nothing and the failure is cited
  facts:
    - {type: suite_run, exit_code: 1, scope: [], ref: try-0.json}
    - {type: suite_run, exit_code: 0, scope: ["-k fast"], ref: try-1.json}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: another selection shadows nothing
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: a selection made broader by rewriting is still another string
  facts:
    - {type: suite_run, exit_code: 1, scope: ["t/f.py::c"]}
    - {type: suite_run, exit_code: 0, scope: [t/f.py]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: letter case in a scope entry matters
  facts:
    - {type: suite_run, exit_code: 1, scope: [x]}
    - {type: suite_run, exit_code: 0, scope: [X]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: spaces in a scope entry matter
  facts:
    - {type: suite_run, exit_code: 1, scope: [x]}
    - {type: suite_run, exit_code: 0, scope: [" x "]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: entries need not be selectors
  facts:
    - {type: suite_run, exit_code: 1, scope: ["żółć 🌱", the tide was out]}
    - {type: suite_run, exit_code: 0, scope: ["żółć 🌱"]}
  expect: {decision: allow}

- name: a wide rerun after a narrow one clears
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: suite_run, exit_code: 0, scope: []}
  expect: {decision: allow}

- name: an earlier pass shadows nothing
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: a narrow failure and its fix do not erase the broad failure
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [a]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: failures of two scopes stand apart
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 1, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: repeated failures of one scope cite the latest
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: a pass of another suite shadows nothing
  facts:
    - {type: suite_run, exit_code: 1, scope: [], suite: unit}
    - {type: suite_run, exit_code: 0, scope: [], suite: lint}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: unit, cites: 1}

- name: completing over a failure escalates
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-over-failure, effect: escalate, subject: default, cites: 1}

- name: a claim before the failure does not escalate it
  facts:
    - {type: completion_claim}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: a refused claim can be made good
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: completion_claim}
    - {type: suite_run, exit_code: 0, scope: []}
  expect: {decision: allow}

- name: a negative exit code is a failure
  facts:
    - {type: suite_run, exit_code: -9}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: a clean clone clears no declared failure
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 0, scope: [], purpose: clean_clone}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: a revert check is outside the rule
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: suite_run, exit_code: 1, scope: ["t::x"], purpose: revert_check}
    - {type: completion_claim}
  expect: {decision: allow}

- name: a narrow rerun is named by its own suite's scope
  facts:
    - {type: suite_run, suite: lint, exit_code: 0, scope: [b]}
    - {type: suite_run, suite: unit, exit_code: 1}
    - {type: suite_run, suite: unit, exit_code: 0, scope: [a]}
    - {type: suite_run, suite: e2e, exit_code: 0, scope: [c]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: unit, cites: 2, message: "ran only a"}

- name: each standing failure gets the first finding that fits it
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: completion_claim}
    - {type: suite_run, exit_code: 1, scope: [b]}
    - {type: suite_run, exit_code: 0, scope: [z]}
    - {type: suite_run, exit_code: 1, scope: [c]}
  expect:
    decision: escalate
    findings:
      - {code: completed-over-failure, effect: escalate, subject: default, cites: 1}
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 3}
      - {code: suite-failed, effect: block, subject: default, cites: 5}

- name: the latest pass is the rerun
  facts:
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 1}
    - {type: suite_run, exit_code: 0, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: [2, 3]}
