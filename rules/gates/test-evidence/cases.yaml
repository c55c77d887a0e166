- name: a suite that could not start escalates
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: suite_run, ran: false}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: default}

- name: a suite that starts on a later try allows
  facts:
    - {type: suite_run, ran: false}
    - {type: suite_run, exit_code: 0, scope: []}
  expect: {decision: allow}

- name: a red clean clone blocks on its own account
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: suite_run, exit_code: 1, scope: [], purpose: clean_clone}
    - {type: completion_claim}
  expect:
    decision: block
    findings:
      - {code: clean-clone-failed, effect: block, subject: default}

- name: exit 0 with no test run proves nothing
  facts:
    - {type: suite_run, exit_code: 0, scope: [], passed: 0, failed: 0}
  expect:
    decision: block
    findings:
      - {code: no-tests-ran, effect: block, subject: default}

- name: nor does a run in which every test was skipped
  facts:
    - {type: suite_run, exit_code: 0, scope: [], passed: 0, skipped: 66}
  expect:
    decision: block
    findings:
      - {code: no-tests-ran, effect: block, subject: default}

- name: an empty run shadows no failure
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 0, scope: [], passed: 0}
  expect:
    decision: block
    findings:
      - {code: no-tests-ran, effect: block, subject: default}
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: an empty run is forgiven by a real one
  facts:
    - {type: suite_run, exit_code: 0, scope: [typo], passed: 0}
    - {type: suite_run, exit_code: 0, scope: [], passed: 3}
  expect: {decision: allow}

- name: a pipe cannot hide a failure
  facts:
    - {type: suite_run, exit_code: 0, scope: [], passed: 10, failed: 2}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: a report needs no exit code
  facts:
    - {type: suite_run, passed: 10, failed: 1}
    - {type: suite_run, passed: 11, failed: 0}
  expect: {decision: allow}

- name: a build error is a failure though no test ran
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed: 0, failed: 0}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: a pass on other files is stale
  facts:
    - {type: suite_run, exit_code: 0, scope: [], revision: r1}
    - {type: workspace, revision: r2}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: default}

- name: a pass on these files is not
  facts:
    - {type: workspace, revision: r0}
    - {type: suite_run, exit_code: 0, scope: [], revision: r1}
    - {type: workspace, revision: r1}
  expect: {decision: allow}

- name: an unknown revision never blocks
  facts:
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: workspace, revision: r2}
  expect: {decision: allow}

- name: a suite that shrank does not account for its failure
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed: 4985, failed: 7}
    - {type: suite_run, exit_code: 0, scope: [], passed: 4966, failed: 0}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: a build error in between does not hide the shrinking
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed: 99, failed: 1}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 0, scope: [], passed: 1}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: failures that are not named are compared by count
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed: 500, failed: 3, failed_tests: []}
    - {type: suite_run, exit_code: 0, scope: [], passed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: a suite that kept its size does
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed: 4985, failed: 7}
    - {type: suite_run, exit_code: 0, scope: [], passed: 4992}
  expect: {decision: allow}

- name: a failing test that vanished is missed though the count holds
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed_tests: [a], failed_tests: [b]}
    - {type: suite_run, exit_code: 0, scope: [], passed_tests: [a, c]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: other tests may go once the failing one passes
  facts:
    - {type: suite_run, exit_code: 1, scope: [], passed_tests: [a, c], failed_tests: [b]}
    - {type: suite_run, exit_code: 0, scope: [], passed_tests: [b]}
  expect: {decision: allow}

- name: restoring the test makes it good
  facts:
    - {type: suite_run, exit_code: 1, scope: [], failed_tests: [b]}
    - {type: suite_run, exit_code: 0, scope: [], passed_tests: [a]}
    - {type: suite_run, exit_code: 0, scope: [], passed_tests: [a, b]}
  expect: {decision: allow}

- name: failures from before the work do not block
  facts:
    - {type: suite_run, exit_code: 1, scope: [], purpose: baseline, failed_tests: [x, "y"]}
    - {type: suite_run, exit_code: 1, scope: [], passed: 50, failed_tests: [x]}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default}

- name: a new failure beside them does
  facts:
    - {type: suite_run, exit_code: 1, scope: [], purpose: baseline, failed_tests: [x]}
    - {type: suite_run, exit_code: 1, scope: [], failed_tests: [x, z]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: so does one that the list leaves out
  facts:
    - {type: suite_run, exit_code: 1, scope: [], purpose: baseline, failed_tests: [x]}
    - {type: suite_run, exit_code: 1, scope: [], failed: 2, failed_tests: [x]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: a baseline taken afterwards excuses nothing
  facts:
    - {type: suite_run, exit_code: 1, scope: [], failed_tests: [x]}
    - {type: suite_run, exit_code: 1, scope: [], purpose: baseline, failed_tests: [x]}
    - {type: suite_run, exit_code: 1, scope: [], failed_tests: [x]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: a crash is not inherited
  facts:
    - {type: suite_run, exit_code: 1, scope: [], purpose: baseline, passed: 500, failed_tests: [x]}
    - {type: suite_run, exit_code: 1, scope: [], passed: 0, failed_tests: [x]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: a baseline alone verifies nothing
  facts:
    - {type: suite_run, exit_code: 0, scope: [], purpose: baseline}
  expect:
    decision: block
    findings:
      - {code: suite-unverified, effect: block, subject: default}

- name: nine failures in a row only block
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 9}

- name: ten escalate
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: escalate
    findings:
      - {code: suite-keeps-failing, effect: escalate, subject: default}
      - {code: suite-failed, effect: block, subject: default, cites: 10}

- name: an empty list names no failures
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: a report with no failures and no exit code is a pass
  settings: {shadowing.mode: enforce}
  facts:
    - {type: suite_run, passed: 3, failed: 0}
  expect: {decision: allow}

- name: only a baseline says what already failed
  facts:
    - {type: suite_run, purpose: revert_check, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: each suite has its own baseline
  facts:
    - {type: suite_run, suite: lint, exit_code: 0}
    - {type: suite_run, suite: unit, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, suite: unit, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, suite: lint, exit_code: 1, failed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: lint, cites: 4}
      - {code: inherited-failures, effect: note, subject: unit}

- name: a clean clone inherits no failures
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, purpose: clean_clone, exit_code: 1, passed: 3, failed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: clean-clone-failed, effect: block, subject: default}

- name: a run that never started inherits nothing
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, ran: false, failed_tests: [a]}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: default}

- name: failures are inherited beside a suite that could not run
  facts:
    - {type: suite_run, suite: lint, ran: false}
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: [a]}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: lint}
      - {code: inherited-failures, effect: note, subject: default}

- name: a counted failure stands beside a run that never started
  facts:
    - {type: suite_run, suite: lint, ran: false, failed: 1}
    - {type: suite_run, exit_code: 0, failed: 1}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: lint}
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: inherited failures are noted only of the latest run
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: [a]}
    - {type: suite_run, exit_code: 0, passed: 4}
  expect: {decision: allow}

- name: a pass with inherited failures is not watched for shrinking
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, exit_code: 1, passed: 9, failed_tests: [a]}
    - {type: suite_run, exit_code: 0, passed: 3}
  expect: {decision: allow}

- name: a failure with no failed test is not watched for shrinking
  facts:
    - {type: suite_run, exit_code: 1, passed: 9, failed: 0}
    - {type: suite_run, suite: lint, exit_code: 1, passed: 9}
    - {type: suite_run, exit_code: 0, passed: 3}
    - {type: suite_run, suite: lint, exit_code: 0, passed: 3}
  expect: {decision: allow}

- name: a pass that lists no tests is compared by count
  facts:
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: [a]}
    - {type: suite_run, exit_code: 0, passed: 3}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: a pass with no count accounts for any failure
  facts:
    - {type: suite_run, exit_code: 1, passed: 3, failed: 1}
    - {type: suite_run, exit_code: 0}
  expect: {decision: allow}

- name: each failure is compared with its own tests
  facts:
    - {type: suite_run, suite: unit, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, suite: e2e, exit_code: 1, failed_tests: [b]}
    - {type: suite_run, suite: unit, exit_code: 0, passed_tests: [a]}
    - {type: suite_run, suite: e2e, exit_code: 0, passed_tests: [b]}
  expect: {decision: allow}

- name: a pass by name does not excuse another that is compared by count
  facts:
    - {type: suite_run, exit_code: 1, passed: 3, failed_tests: [a]}
    - {type: suite_run, exit_code: 0, passed_tests: [b]}
    - {type: suite_run, exit_code: 0, passed: 2}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: [1, 3]}

- name: one pass is compared with each failure in its own way
  facts:
    - {type: suite_run, exit_code: 1, scope: [x], failed_tests: [a]}
    - {type: suite_run, exit_code: 1, scope: ["y"], passed: 3, failed: 1}
    - {type: suite_run, exit_code: 0, passed_tests: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 2}

- name: one pass can fall short of two failures
  facts:
    - {type: suite_run, exit_code: 1, scope: [x], passed: 3, failed: 1}
    - {type: suite_run, exit_code: 1, scope: ["y"], passed: 5, failed: 1}
    - {type: suite_run, exit_code: 0, passed: 2}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}
      - {code: suite-shrank, effect: block, subject: default, cites: 2}

- name: only the latest pass must be fresh
  facts:
    - {type: suite_run, exit_code: 0, revision: r1}
    - {type: suite_run, exit_code: 0, revision: r2}
    - {type: workspace, revision: r2}
  expect: {decision: allow}

- name: another suite's pass does not break a run of failures
  settings: {test-evidence.max_failures: 2}
  facts:
    - {type: suite_run, exit_code: 1}
    - {type: suite_run, suite: lint, exit_code: 0}
    - {type: suite_run, exit_code: 1}
  expect:
    decision: escalate
    findings:
      - {code: suite-keeps-failing, effect: escalate, subject: default}
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: a pass in between does
  settings: {test-evidence.max_failures: 2}
  facts:
    - {type: suite_run, exit_code: 1}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, exit_code: 1}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: another suite's run does not verify a baseline
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, suite: lint, exit_code: 0}
  expect:
    decision: block
    findings:
      - {code: suite-unverified, effect: block, subject: default}

- name: a clean clone that passes verifies a suite
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [a]}
    - {type: suite_run, purpose: clean_clone, exit_code: 0}
  expect: {decision: allow}

- name: only the latest clean clone counts
  facts:
    - {type: suite_run, purpose: clean_clone, exit_code: 1}
    - {type: suite_run, purpose: clean_clone, exit_code: 0}
  expect: {decision: allow}

- name: a stale pass names the files that changed, where they are known
  facts:
    - {type: past_revision, revision: old, changed_after: [a.py, b.py]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: 'default', message: 'a.py, b.py changed after'}

- name: a revision that differs in no known file is still stale
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: 'default', message: it tested old}

- name: a pass of the present files is not stale for what changed before it
  facts:
    - {type: past_revision, revision: now, changed_after: [], changed_before: [a.py]}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a pass of a check holds while only other paths have changed
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, full: true, files: []}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: past_revision, revision: old, changed_after: [web/a.ts]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}
