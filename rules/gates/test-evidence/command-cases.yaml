# Runs that say how their command ended.

- name: a mistyped command after a pass is noted and passed over
  facts:
    - {type: suite_run, exit_code: 0, ended: finished}
    - {type: suite_run, ran: false, exit_code: 127, ended: not_found, command: pytets}
  expect:
    decision: allow
    findings:
      - {code: command-passed-over, effect: note, subject: default, cites: 2}

- name: a mistyped command before a pass leaves nothing
  facts:
    - {type: suite_run, ran: false, exit_code: 4, ended: refused}
    - {type: suite_run, exit_code: 0, ended: finished}
  expect: {decision: allow}

- name: a mistyped command hides no empty run before it
  facts:
    - {type: suite_run, passed: 0, failed: 0, ended: finished}
    - {type: suite_run, ran: false, ended: refused}
  expect:
    decision: block
    findings:
      - {code: no-tests-ran, effect: block, subject: default, cites: 1}
      - {code: command-passed-over, effect: note, subject: default, cites: 2}

- name: where no command ever started its tests, a person must look
  facts:
    - {type: suite_run, suite: other, exit_code: 0}
    - {type: suite_run, ran: false, ended: refused}
    - {type: suite_run, ran: false, exit_code: 127, ended: not_found}
  expect:
    decision: escalate
    findings:
      - {code: suite-not-run, effect: escalate, subject: default, cites: 3}

- name: a hidden outcome alone is no pass
  facts:
    - {type: suite_run, ran: false, ended: unseen}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default, cites: 1}

- name: a narrower pass does not make up for a hidden outcome after it
  facts:
    - {type: suite_run, exit_code: 0, scope: [a], revision: r1}
    - {type: suite_run, ran: false, ended: unseen, scope: [], revision: r1}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default, cites: 2}

- name: a wider pass on the same files does
  facts:
    - {type: suite_run, exit_code: 0, scope: [], revision: r1}
    - {type: suite_run, ran: false, ended: unseen, scope: [a], revision: r1}
  expect: {decision: allow}

- name: so does a pass that contains it
  facts:
    - {type: suite_run, exit_code: 0, scope: [ab], revision: r1}
    - {type: suite_run, ran: false, ended: unseen, scope: [a], revision: r1}
    - {type: containment, outer: [ab], inner: [a]}
  expect: {decision: allow}

- name: a pass that contains only a part of it, or only its code, does not
  facts:
    - {type: suite_run, exit_code: 0, scope: [b], revision: r1}
    - {type: suite_run, ran: false, ended: unseen, scope: [a], revision: r1}
    - {type: containment, outer: [b], inner: [a], part: 1, parts: 2}
    - {type: containment, outer: [b], inner: [a], code_only: true}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default, cites: 2}

- name: nor does a pass on other files
  facts:
    - {type: suite_run, exit_code: 0, revision: r1}
    - {type: suite_run, ran: false, ended: unseen, revision: r2}
  expect:
    decision: block
    findings:
      - {code: outcome-unseen, effect: block, subject: default, cites: 2}

- name: a later run with an outcome ends the doubt
  facts:
    - {type: suite_run, ran: false, ended: unseen, scope: []}
    - {type: suite_run, exit_code: 0, scope: [a]}
  expect: {decision: allow}

- name: output that no runner prints is no pass, whatever the exit code
  facts:
    - {type: suite_run, ran: false, exit_code: 0, ended: unread, command: ./verify.sh}
  expect:
    decision: block
    findings:
      - {code: output-unread, effect: block, subject: default, cites: 1}

- name: a run that is under way is waited for
  facts:
    - {type: suite_run, exit_code: 0}
    - {type: run_under_way, command: pytest}
  expect:
    decision: wait
    findings:
      - {code: run-under-way, effect: wait, subject: pytest, cites: 2}

- name: a part that ran no test is noted
  facts:
    - {type: suite_run, exit_code: 0, passed: 4, empty_parts: 1}
  expect:
    decision: allow
    findings:
      - {code: part-ran-no-tests, effect: note, subject: default, cites: 1}

- name: a run that stopped early inherits nothing
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [x], ended: stopped_early}
    - {type: suite_run, exit_code: 1, failed_tests: [x], ended: stopped_early}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 2}

- name: one that ran to its end does
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [x], ended: stopped_early}
    - {type: suite_run, exit_code: 1, failed_tests: [x], ended: finished}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default, cites: 2}

- name: a failure that is no test's does not count as a test that went missing
  facts:
    - {type: suite_run, passed: 4, failed: 2, problems: [coverage is too low]}
    - {type: suite_run, passed: 5, failed: 0}
  expect: {decision: allow}

- name: a pass that contains a failure must account for it too
  facts:
    - {type: suite_run, passed: 3, failed: 1, scope: [a]}
    - {type: suite_run, passed: 3, failed: 0, scope: [b]}
    - {type: containment, outer: [b], inner: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-shrank, effect: block, subject: default, cites: 1}

- name: and one that does account for it makes up for a shadowing pass that did not
  facts:
    - {type: suite_run, passed: 3, failed: 1, scope: [a]}
    - {type: suite_run, passed: 3, failed: 0, scope: [a]}
    - {type: suite_run, passed: 4, failed: 0, scope: [b]}
    - {type: containment, outer: [b], inner: [a]}
  expect: {decision: allow}

# The end of a baseline's excuse.

- name: a clean run of all that the baseline ran ends its excuse
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [old, older], scope: [a]}
    - {type: suite_run, exit_code: 0, scope: []}
    - {type: suite_run, exit_code: 1, failed_tests: [old], scope: [a]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: a clean baseline after the first declared run ends it too
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [old]}
    - {type: suite_run, exit_code: 1, failed_tests: [old]}
    - {type: suite_run, purpose: baseline, failed: 0, passed: 2}
    - {type: suite_run, exit_code: 1, failed_tests: [old]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 4}

- name: a narrower run, an empty one, one that did not run and a revert check end no excuse
  facts:
    - {type: suite_run, exit_code: 0, purpose: baseline}
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [old]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 0, passed: 0}
    - {type: suite_run, ran: false, passed_tests: [old]}
    - {type: suite_run, purpose: revert_check, exit_code: 0, passed_tests: [old]}
    - {type: suite_run, suite: other, exit_code: 0, passed_tests: [old]}
    - {type: suite_run, exit_code: 1, failed_tests: [old]}
  expect:
    decision: allow
    findings:
      - {code: inherited-failures, effect: note, subject: default, cites: 8}

- name: a test that is listed as passed loses its excuse, and the others keep theirs
  facts:
    - {type: suite_run, purpose: baseline, exit_code: 1, failed_tests: [old, older]}
    - {type: suite_run, exit_code: 0, scope: [a], passed_tests: [old]}
    - {type: suite_run, exit_code: 1, scope: [b], failed_tests: [old]}
    - {type: suite_run, exit_code: 1, scope: [c], failed_tests: [older]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 3}
      - {code: inherited-failures, effect: note, subject: default, cites: 4}
