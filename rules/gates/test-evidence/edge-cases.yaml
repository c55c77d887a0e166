# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: two refused commands are noted once
  facts:
    - {type: suite_run, exit_code: 1}
    - {type: suite_run, ran: false, ended: refused}
    - {type: suite_run, ran: false, ended: refused}
  expect:
    decision: allow
    findings:
      - {code: command-passed-over, effect: note, subject: default}

- name: a clean clone inherits nothing
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, purpose: clean_clone, failed_tests: [a]}
    - {type: suite_run, failed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: clean-clone-failed, effect: block, subject: default}
      - {code: inherited-failures, effect: note, subject: default}

- name: a failed run with an empty part is only a failure
  facts:
    - {type: suite_run, empty_parts: 1, failed_tests: [older]}
  expect:
    decision: allow
    findings: []

- name: another pass's unconcerned files do not keep this one fresh
  facts:
    - {type: required_check, name: api2, command: pytest api}
    - {type: check_match, check: api2, command: pytest api}
    - {type: past_revision, revision: old}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
    - {type: suite_run, exit_code: 0, revision: r1}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: default}

- name: a later command that never started leaves the doubt
  facts:
    - {type: suite_run, ran: false, ended: unseen}
    - {type: suite_run, ran: false, ended: not_found}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: default}
      - {code: outcome-unseen, effect: block, subject: default}

- name: a run with an exit code has an outcome
  facts:
    - {type: suite_run, exit_code: 0, empty_parts: 1, ended: unseen}
  expect:
    decision: allow
    findings:
      - {code: part-ran-no-tests, effect: note, subject: default}

- name: two hidden outcomes are one doubt
  facts:
    - {type: suite_run, ran: false, ended: unseen}
    - {type: suite_run, ran: false, ended: unseen}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default}

- name: each suite has its own hidden outcome
  facts:
    - {type: suite_run, suite: other, ran: false, ended: unseen}
    - {type: suite_run, ran: false, ended: unseen}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default}
      - {code: outcome-unseen, effect: block, subject: other}

- name: another suite's run settles no doubt
  facts:
    - {type: suite_run, suite: other, ran: false, ended: unseen}
    - {type: suite_run, failed: 0}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: other}

- name: another suite's pass on the same files settles no doubt
  facts:
    - {type: suite_run, exit_code: 0, revision: r1}
    - {type: suite_run, suite: other, ran: false, revision: r1, ended: unseen}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: other}

- name: a containment of another scope settles no doubt
  facts:
    - {type: suite_run, exit_code: 0, scope: [ab], revision: r1}
    - {type: suite_run, ran: false, revision: r1, ended: unseen}
    - {type: containment, outer: [ab], inner: [ab]}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default}

- name: two stale passes are reported once
  facts:
    - {type: suite_run, exit_code: 0, revision: old}
    - {type: past_revision, revision: old, changed_after: [a.py, b.py]}
    - {type: suite_run, exit_code: 0, revision: old}
    - {type: workspace, revision: r2}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: default}

- name: another suite's pass does not account for a shrunken one
  facts:
    - {type: suite_run, passed: 500, failed: 3}
    - {type: suite_run, exit_code: 0, passed_tests: [a]}
    - {type: suite_run, suite: other, purpose: baseline, failed_tests: [old]}
    - {type: suite_run, suite: other, failed_tests: [old]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: [1, 2]}
      - {code: inherited-failures, effect: note, subject: other, cites: [4, 3]}

- name: a pass of only a part does not account for the missing tests
  facts:
    - {type: containment, outer: [b], inner: [a], parts: 2}
    - {type: suite_run, suite: other, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, suite: other, passed: 3, failed: 0}
    - {type: suite_run, suite: other, scope: [b], failed: 0}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: other}

- name: a pass that began before the failure ended shows no shrinking
  facts:
    - {type: suite_run, ended_at: "2026-01-01T10:00:20Z", failed_tests: ["tests/test_cart.py::test_total_tax"]}
    - {type: suite_run, exit_code: 0, started_at: "2026-01-01T10:00:19Z", passed_tests: [a, c]}
  expect:
    decision: allow
    findings: []

- name: only the latest failure of a scope can have shrunk
  facts:
    - {type: suite_run, passed: 4985, failed: 7}
    - {type: suite_run, passed: 4966, failed: 0}
    - {type: suite_run, failed: 7}
  expect:
    decision: allow
    findings: []

- name: a later failure in another suite hides no shrinking
  facts:
    - {type: suite_run, suite: other, failed_tests: [b]}
    - {type: suite_run, suite: other, exit_code: 0, passed_tests: [a, c]}
    - {type: suite_run, failed_tests: [b]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: other}

- name: a pass from before the failure does not account for it
  facts:
    - {type: suite_run, suite: other, exit_code: 0}
    - {type: suite_run, suite: other, passed: 3, failed: 1}
    - {type: suite_run, suite: other, exit_code: 0, passed: 2}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: other}

- name: a pass that only loaded the code does not account for the missing tests
  facts:
    - {type: suite_run, suite: other, passed: 4985, failed: 7}
    - {type: suite_run, suite: other, exit_code: 0, scope: [k]}
    - {type: containment, outer: [k], inner: [], code_only: true}
    - {type: suite_run, suite: other, passed: 4966, failed: 0}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: other}

- name: a pass that contains another failure does not account for this one
  facts:
    - {type: suite_run, suite: other, exit_code: 1, scope: [a]}
    - {type: suite_run, suite: other, exit_code: 0, scope: [ab]}
    - {type: containment, outer: [ab], inner: [a]}
    - {type: suite_run, failed_tests: [b]}
    - {type: suite_run, exit_code: 0, passed_tests: [a, c]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: two baselines alone are reported once
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 0}
    - {type: suite_run, purpose: baseline, exit_code: 0}
  expect:
    decision: block
    findings:
      - {code: suite-unverified, effect: block, subject: default}

- name: each suite with only a baseline is unverified
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, suite: other, purpose: baseline, failed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-unverified, effect: block, subject: default}
      - {code: suite-unverified, effect: block, subject: other}

- name: another suite's failure is not in this one's row
  settings: {test-evidence.max_failures: 2}
  facts:
    - {type: suite_run, exit_code: 1}
    - {type: suite_run, suite: other, failed_tests: [old]}
  expect:
    decision: allow
    findings: []

- name: a shrunken suite is reported once when passes both shadow and contain the failure
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, exit_code: 0, passed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: a later failure that counts no tests hides no shrinking
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, exit_code: 1, scope: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: two failures of one scope shrink once
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: a pass of a part is not expected to count the whole
  facts:
    - {type: suite_run, scope: [a], failed: 1}
    - {type: containment, outer: [b], inner: [a], parts: 2}
    - {type: suite_run, scope: [b], failed: 0}
  expect:
    decision: allow
    findings: []

- name: nor is a pass that only loaded the code
  facts:
    - {type: containment, outer: [b], inner: [a], code_only: true}
    - {type: suite_run, scope: [a], failed: 1}
    - {type: suite_run, scope: [b], failed: 0}
  expect:
    decision: allow
    findings: []

- name: a containing pass with no count shows no shrinking
  facts:
    - {type: suite_run, suite: other, scope: [a], failed: 1}
    - {type: suite_run, suite: other, scope: [b], failed: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: allow
    findings: []

- name: the same scope in another suite hides no shrinking
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, suite: other, scope: [a], failed: 1}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: a later failure of another scope hides no shrinking
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, failed_tests: ["cart::tests::total"]}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: an earlier failure that counts no tests does not account for a later one
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: another suite's pass hides no shrinking behind a containing pass
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: suite_run, suite: other, exit_code: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: an earlier inherited run hides no shrinking behind a containing pass
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, failed_tests: [a]}
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: another suite's clean run does not put off the end of an excuse
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [old, older]}
    - {type: suite_run, suite: other, exit_code: 0}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, failed_tests: [old]}
  expect:
    decision: allow
    findings: []

- name: only the latest baseline excuses
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [x]}
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, failed_tests: [x]}
  expect:
    decision: allow
    findings: []

- name: each suite's clean clone must pass
  facts:
    - {type: suite_run, purpose: clean_clone, exit_code: 1}
    - {type: suite_run, suite: other, purpose: clean_clone, exit_code: 1}
  expect:
    decision: block
    findings:
      - {code: clean-clone-failed, effect: block, subject: default}
      - {code: clean-clone-failed, effect: block, subject: other}

- name: each suite that never ran is reported
  facts:
    - {type: suite_run, ran: false, ended: load_failed}
    - {type: suite_run, suite: other, ran: false, ended: refused}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: default}
      - {code: suite-not-run, effect: escalate, subject: other}

- name: a test that passed only before the latest baseline is still excused
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 0, passed_tests: [a]}
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, failed_tests: [a]}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default}

- name: two shrunken passes that contain a failure are reported once
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, scope: [c], passed: 3, failed: 0}
    - {type: containment, outer: [c], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: a large pass of only a part does not make up for a shrunken containing one
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, scope: [c], passed: 9, failed: 0}
    - {type: containment, outer: [c], inner: [a], parts: 2}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: nor does a large pass that only loaded the code
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, scope: [c], passed: 9, failed: 0}
    - {type: containment, outer: [c], inner: [a], code_only: true}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}

- name: another suite's baseline does not make an earlier pass end this one's excuse
  facts:
    - {type: suite_run, suite: other, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, purpose: baseline, exit_code: 0, passed_tests: [a]}
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, failed_tests: [a]}
    - {type: suite_run, suite: other, exit_code: 0}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default}

- name: a run whose count misses the failure that it names does not end its own excuse
  facts:
    - {type: suite_run, purpose: baseline, failed_tests: [a]}
    - {type: suite_run, failed: 0, failed_tests: [a]}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default}

- name: of two passes that contain a failure, the later must account for it
  facts:
    - {type: suite_run, scope: [a], passed: 3, failed: 1}
    - {type: suite_run, scope: [b], failed: 0}
    - {type: containment, outer: [b], inner: [a]}
    - {type: suite_run, scope: [b], passed: 3, failed: 0}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default}
