# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: a test that failed twice and then passed is noted once
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0, revision: now}
  expect:
    decision: allow
    findings:
      - {code: flaky-test, effect: note, subject: default}

- name: each suite has its own flaky tests
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: suite_run, suite: other, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, suite: other, exit_code: 0, revision: now}
  expect:
    decision: allow
    findings:
      - {code: flaky-test, effect: note, subject: default}
      - {code: flaky-test, effect: note, subject: other}

- name: a baseline that skipped nothing excuses no skips
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, purpose: baseline, exit_code: 0}
    - {type: suite_run, exit_code: 0, passed: 9, skipped: 9}
  expect:
    decision: allow
    findings:
      - {code: many-tests-skipped, effect: note, subject: default}

- name: another suite's baseline excuses no skips
  facts:
    - {type: suite_run, suite: other, exit_code: 0, passed: 9, skipped: 3}
    - {type: change_base, name: main}
    - {type: suite_run, purpose: baseline, exit_code: 0, passed: 9, skipped: 3}
    - {type: suite_run, exit_code: 0}
  expect:
    decision: allow
    findings:
      - {code: many-tests-skipped, effect: note, subject: other}

- name: a run from before a file changed is no chance for its new tests
  facts:
    - {type: change_base, name: main}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added}
    - {type: suite_run, exit_code: 0, revision: old, passed_tests: [a]}
    - {type: test_edit, path: src/cart.rs, line: 3, action: added}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: src/cart.rs}

- name: a new test that was missed cites no other edit of its file
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: skipped, test: test_total}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: added}
    - {type: suite_run, exit_code: 0, passed_tests: ["tests/test_cart.py::test_total"]}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: tests/test_cart.py, cites: [3]}
      - {code: test-skipped, effect: note, subject: tests/test_cart.py, cites: [2]}

- name: a run that names one file misses the new tests of another
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: added}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added}
    - {type: suite_run, exit_code: 0, scope: [a], command: pytest tests/test_cart.py}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: tests/test_tax.py}

- name: a focus after two failures is one evasion
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused}
  expect:
    decision: block
    findings:
      - {code: test-skipped, effect: block, subject: "tests/test_cart.py"}

- name: a focus that was there when the test failed is only noted
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-skipped, effect: note, subject: tests/test_cart.py}

- name: a focus is evasion of a failure whose files are unknown
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: old, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: past_revision, revision: old}
  expect:
    decision: block
    findings:
      - {code: test-skipped, effect: block, subject: "tests/test_cart.py"}

- name: a deselection after two failures is one evasion
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: "addopts = --deselect tests/test_cart.py::test_total"}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: pytest.ini}

- name: a deselection that has not changed since the failure is only noted
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: "addopts = --deselect tests/test_cart.py::test_total"}
    - {type: suite_run, revision: old, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: past_revision, revision: old}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: pytest.ini}

- name: a deselection that was there when the test failed is only noted
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: "addopts = --deselect tests/test_cart.py::test_total"}
    - {type: workspace, revision: now}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: pytest.ini}

- name: a later pass's files do not excuse a deselection
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: "addopts = --deselect tests/test_cart.py::test_total"}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: past_revision, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: pytest.ini}

- name: a pass in another suite makes no test flaky
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: mid, failed_tests: [test_tax.T.test_total]}
    - {type: suite_run, suite: other, exit_code: 0, revision: mid}
  expect:
    decision: allow
    findings: []

- name: a pass before the failure makes no test flaky
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
  expect:
    decision: allow
    findings: []

- name: two passes after a failure note one flaky test
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: now, failed_tests: [shop.TaxTest.total]}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: suite_run, exit_code: 0, revision: now, passed: 9, skipped: 3}
  expect:
    decision: allow
    findings:
      - {code: flaky-test, effect: note, subject: default}
      - {code: many-tests-skipped, effect: note, subject: default}

- name: a run that only inherits failures makes no test flaky
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, purpose: baseline, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, revision: old, failed_tests: ["tests/test_cart.py::test_total[1-2]"]}
    - {type: suite_run, revision: old, failed_tests: ["tests/test_cart.py::test_total"]}
  expect:
    decision: allow
    findings: []

- name: another suite's inherited run hides no flaky test
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, purpose: baseline, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, suite: other, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, suite: other, exit_code: 0, revision: now}
  expect:
    decision: allow
    findings:
      - {code: flaky-test, effect: note, subject: other}

- name: a script that still fails has evaded nothing
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 1}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: test.sh}

- name: a script that was switched off after two failures is one evasion
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, revision: now, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: check_edit, path: test.sh, line: 2, action: switched_off}
    - {type: suite_run, exit_code: 1, command: "./test.sh"}
    - {type: suite_run, exit_code: 0, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: test.sh}
      - {code: flaky-test, effect: note, subject: default}

- name: a later pass's files do not excuse a script that runs no tests
  facts:
    - {type: past_revision, revision: now}
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: test.sh}

- name: another suite's pass does not excuse a script that runs no tests
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed}
    - {type: suite_run, suite: other, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, suite: other, exit_code: 0}
    - {type: suite_run, exit_code: 0, passed: 10}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: test.sh}

- name: nor does a pass of another scope
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: switched_off}
    - {type: suite_run, exit_code: 1, command: "./test.sh"}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, exit_code: 0, scope: [a], passed: 2}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: test.sh}

- name: two empty reruns are one evasion
  facts:
    - {type: check_edit, path: test.sh, line: 2, action: switched_off}
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 1, command: "./test.sh"}
    - {type: suite_run, exit_code: 0}
    - {type: suite_run, exit_code: 0}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: test.sh}

- name: a test that failed twice and was removed is one evasion
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: cart_test.go, line: 3, action: removed, test: TestTotal}
    - {type: suite_run, failed_tests: [example.com/shop.TestTotal/empty]}
    - {type: suite_run, failed_tests: [example.com/shop.TestTotal/empty]}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: "cart_test.go::TestTotal"}

- name: a baseline's files do not excuse a removed test
  facts:
    - {type: change_base, name: main}
    - {type: past_revision, revision: now, changed_before: [cart.py]}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: test_total}
    - {type: suite_run, purpose: baseline, exit_code: 0, revision: now}
    - {type: suite_run, failed_tests: [test_cart.Cart.test_total]}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: "tests/test_cart.py::test_total"}
      - {code: baseline-after-change, effect: note, subject: default}

- name: where a test has moved, an equal count does not show that new ones were missed
  facts:
    - {type: change_base, name: main}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, passed: 4, revision: old}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added}
    - {type: test_edit, path: tests/test_cart.py, line: 9, action: moved, test: test_total}
    - {type: suite_run, exit_code: 0, passed: 4}
  expect:
    decision: allow
    findings: []

- name: a deselection after which no test ran is one evasion
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: "addopts = --deselect tests/test_cart.py::test_total"}
    - {type: suite_run, failed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: pytest.ini}
