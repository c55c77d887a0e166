# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: each suite inherits from its own baseline
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, suite: other, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, suite: other, failed_tests: [a]}
  expect:
    decision: allow
    findings: []

- name: passes of its parts count for a failure only if all came after it
  facts:
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [ac]}
    - {type: containment, outer: [a], inner: [ab], part: 2, parts: 2}
    - {type: containment, outer: [ac], inner: [ab], parts: 2}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}

- name: the same scope fails apart in two suites
  facts:
    - {type: suite_run, suite: other, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 1, scope: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default}
      - {code: suite-failed, effect: block, subject: other}

- name: a pass in another suite does not displace the one that contains a failure
  facts:
    - {type: suite_run, exit_code: 2}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: containment, outer: [k], inner: []}
    - {type: suite_run, suite: other, exit_code: 0, scope: [k]}
  expect:
    decision: allow
    findings: []

- name: a pass of another check in another suite changes nothing
  facts:
    - {type: required_check, name: api2, command: pytest api}
    - {type: check_match, check: api2, command: first}
    - {type: check_match, check: web2, command: second}
    - {type: suite_run, exit_code: 1, command: first}
    - {type: suite_run, suite: other, exit_code: 0, command: second}
    - {type: suite_run, exit_code: 0, scope: [b], command: second}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: [4]}

- name: a pass before the failure is not cited as a rerun
  facts:
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, exit_code: 1}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: [2]}

- name: a claim over a failure escalates alone when the pass began too early
  facts:
    - {type: suite_run, suite: other2, exit_code: 1, ended_at: "2026-01-01T10:00:20Z"}
    - {type: suite_run, suite: other2, exit_code: 0, started_at: "2026-01-01T10:00:19Z"}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-over-failure, effect: escalate, subject: other2}

- name: a failure to load is not forgiven by a pass from before it
  facts:
    - {type: suite_run, exit_code: 2}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: containment, outer: [k], inner: [], code_only: true}
    - {type: suite_run, exit_code: 2, ended: load_failed}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default}

- name: a pass that contains the whole is enough beside one that contains a part
  facts:
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [b]}
    - {type: containment, outer: [a], inner: [ab]}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
  expect:
    decision: allow
    findings: []

- name: a claim over a failure escalates alone after another check's pass
  facts:
    - {type: check_match, check: api, command: first}
    - {type: check_match, check: web, command: second}
    - {type: required_check, name: api, command: first}
    - {type: suite_run, exit_code: 1, scope: [a], command: first}
    - {type: suite_run, exit_code: 0, scope: [b], command: second}
    - {type: completion_claim}
  expect:
    decision: escalate
    findings:
      - {code: completed-over-failure, effect: escalate, subject: default}

- name: a pass of one part does not forgive a failure to load
  facts:
    - {type: suite_run, exit_code: 2, scope: [ab], ended: load_failed}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: containment, outer: [a], inner: [ab], parts: 2}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}

- name: a part that was only loaded is not covered
  facts:
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [b]}
    - {type: containment, outer: [a], inner: [ab], parts: 2}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2, code_only: true}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}
