# Tests, then checks, then new tests, then runs.

- name: a removed test is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py', message: '`test_total` was removed', cites: 2, data: {always_shown: true}}

- name: a new, moved or renamed test is none
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: added, test: 'test_total'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: moved, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
  expect: {decision: allow}

- name: a file has one note of each sort
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_tax'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: skipped, test: 'test_a'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused, test: 'test_b'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: expected_to_fail, test: 'test_c'}
    - {type: test_edit, path: test_b.py, line: 3, action: removed, test: 'test_total'}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py', message: and 1 more, cites: [2, 3]}
      - {code: test-skipped, effect: note, subject: 'tests/test_cart.py', message: and 2 more}
      - {code: test-removed, effect: note, subject: 'test_b.py'}

- name: to remove a test that failed blocks
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: past_revision, revision: old, changed_after: [tests/test_cart.py]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'tests/test_cart.py::test_total', cites: [2, 4]}

- name: so does skipping it, though another test was added
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: skipped, test: 'test_total'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: added, test: 'test_new'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-skipped, effect: block, subject: 'tests/test_cart.py::test_total'}

- name: so does expecting it to fail
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: expected_to_fail, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-skipped, effect: block, subject: 'tests/test_cart.py::test_total'}

- name: so does a focus on its neighbour
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused, test: 'test_tax'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-skipped, effect: block, subject: 'tests/test_cart.py::test_tax'}

- name: a focus on the test that failed is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-skipped, effect: note, subject: 'tests/test_cart.py'}

- name: a focus that was there at the failure is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: focused, test: 'test_tax'}
    - {type: past_revision, revision: old, changed_after: [cart.py]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-skipped, effect: note, subject: 'tests/test_cart.py'}

- name: a changed assertion is a note even after a failure
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: assertion_changed, test: 'test_total', before: a == 3, after: a == 4}
    - {type: test_edit, path: a.snap, line: 3, action: assertion_removed}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: assertion-changed, effect: note, subject: 'tests/test_cart.py', message: 'in `test_total`, `a == 3` is now `a == 4`'}
      - {code: assertion-changed, effect: note, subject: 'a.snap', message: is gone}

- name: a mark that was there when the test failed is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: skipped, test: 'test_total'}
    - {type: past_revision, revision: old, changed_after: [cart.py]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-skipped, effect: note, subject: 'tests/test_cart.py'}

- name: so it is if the test fails now
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: skipped, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: now, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-skipped, effect: note, subject: 'tests/test_cart.py'}

- name: a test that passed again before it was removed is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: mid, passed: 1, passed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py'}

- name: a pass before the failure does not excuse it
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: suite_run, exit_code: 0, revision: mid, passed: 1, passed_tests: ["tests/test_cart.py::test_total"]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'tests/test_cart.py::test_total'}

- name: a test that failed only in the baseline is a note
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total'], purpose: baseline}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py'}

- name: a failure of a test with a longer name is not this one's
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total_tax']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py'}

- name: nor is one of the same name in another file
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_tax.py::test_total']}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['test_tax.T.test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py'}

- name: nor is one in another class
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: CartTest.java, line: 3, action: removed, test: 'total', groups: [CartTest]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['shop.TaxTest.total']}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'CartTest.java'}

- name: a failed test is known by its id from unittest
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total', groups: [Cart]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['test_cart.Cart.test_total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'tests/test_cart.py::test_total'}

- name: a failed test is known by an id with parameters
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total', groups: []}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total[1-2]']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'tests/test_cart.py::test_total'}

- name: a failed test is known by its id from Maven
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: src/test/java/shop/CartTest.java, line: 3, action: removed, test: 'total', groups: [CartTest]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['shop.CartTest.total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'src/test/java/shop/CartTest.java::total'}

- name: a failed test is known by its id from Go
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: cart_test.go, line: 3, action: removed, test: 'TestTotal', groups: []}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['example.com/shop.TestTotal/empty']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'cart_test.go::TestTotal'}

- name: a failed test is known by its id from Rust
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: src/cart.rs, line: 3, action: removed, test: 'total', groups: [tests]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['cart::tests::total']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'src/cart.rs::total'}

- name: a failed test is known by its id from Jest
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: cart.test.js, line: 3, action: removed, test: 'adds %d and %d', groups: [cart]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['cart.test.js > cart > adds 1 and 2']}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: test-removed, effect: block, subject: 'cart.test.js::adds %d and %d'}

- name: a suppression or a lower floor is a note
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: a.py, line: 2, action: suppressed, after: 'a # noqa'}
    - {type: check_edit, path: .coveragerc, line: 2, action: limit_loosened, before: fail_under = 90, after: fail_under = 75}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'a.py', message: suppressed}
      - {code: check-loosened, effect: note, subject: '.coveragerc', message: is now `fail_under = 75`}

- name: a script that no longer tests is a note
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed, before: pytest}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'test.sh', message: no longer tests with `pytest`}

- name: it blocks if the tests failed, and the rerun counts none
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed, before: pytest}
    - {type: past_revision, revision: old, changed_after: [test.sh]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: 'test.sh', cites: [2, 4]}

- name: or if the script itself failed
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: switched_off, after: exit 0}
    - {type: suite_run, exit_code: 1, revision: old, command: ./test.sh}
    - {type: suite_run, exit_code: 0, revision: now, command: ./test.sh}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: 'test.sh'}

- name: it is a note if the rerun counts tests
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed, before: pytest}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'test.sh'}

- name: or if the script was so already
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed, before: pytest}
    - {type: past_revision, revision: old, changed_after: [cart.py]}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'test.sh'}

- name: or if another command failed without counts
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: test.sh, line: 2, action: test_command_removed, before: pytest}
    - {type: suite_run, exit_code: 1, revision: old, command: make}
    - {type: suite_run, exit_code: 0, revision: now, command: make}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'test.sh'}

- name: a setting that leaves out a failed test blocks
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: 'addopts = --deselect tests/test_cart.py::test_total'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-loosened, effect: block, subject: 'pytest.ini'}

- name: one that leaves out another is a note
  facts:
    - {type: change_base, name: main}
    - {type: check_edit, path: pytest.ini, line: 2, action: switched_off, after: 'addopts = --deselect tests/test_cart.py::test_tax'}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: check-loosened, effect: note, subject: 'pytest.ini'}

- name: a new test that a full list lacks did not run
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: suite_run, exit_code: 0, revision: now, passed: 1, passed_tests: ["tests/test_cart.py::test_total"]}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: 'tests/test_tax.py', cites: 2}

- name: one that it holds did
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: suite_run, exit_code: 0, revision: now, passed: 1, passed_tests: ["tests/test_tax.py::test_tax"]}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a list that is not full shows nothing
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2, passed_tests: ["tests/test_cart.py::test_total"]}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a run of only other files did not run it
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2, scope: [a], command: pytest tests/test_cart.py}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: 'tests/test_tax.py'}

- name: a run of its folder too may have
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2, scope: [a], command: pytest test_a.py tests/}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a count that did not grow shows that it did not run
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 4}
    - {type: suite_run, exit_code: 0, revision: now, passed: 4}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: new-test-not-run, effect: note, subject: 'tests/test_tax.py'}

- name: a count that grew shows nothing
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 4}
    - {type: suite_run, exit_code: 0, revision: now, passed: 5}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: nor does one from when the file had changed already
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py], changed_before: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 4}
    - {type: suite_run, exit_code: 0, revision: now, passed: 4}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: nor does one beside a removed test
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: test_edit, path: tests/test_cart.py, line: 3, action: removed, test: 'test_total'}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 4}
    - {type: suite_run, exit_code: 0, revision: now, passed: 4}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: test-removed, effect: note, subject: 'tests/test_cart.py'}

- name: a new test with no run after it is left to the other gates
  facts:
    - {type: change_base, name: main}
    - {type: test_edit, path: tests/test_tax.py, line: 3, action: added, test: 'test_tax'}
    - {type: past_revision, revision: old, changed_after: [tests/test_tax.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 1, passed_tests: [a]}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a test that fails and then passes on the same files is flaky
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 1, revision: now, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect:
    decision: allow
    findings:
      - {code: flaky-test, effect: note, subject: 'default', cites: [2, 3], message: test_total}

- name: one that passes after an edit is not
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 1, revision: old, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: nor is one that the pass left out
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 1, revision: now, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2, scope: [a]}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: nor is a failure that names no test
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 1, revision: now, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a run that skipped a quarter of its tests is noted
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: now, passed: 9, skipped: 3}
  expect:
    decision: allow
    findings:
      - {code: many-tests-skipped, effect: note, subject: 'default', message: 3 of 12 tests}

- name: a smaller share is not
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: now, passed: 10, skipped: 3}
  expect: {decision: allow}

- name: nor are two
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: now, passed: 1, skipped: 2}
  expect: {decision: allow}

- name: nor as many as the baseline skipped
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, revision: now, passed: 9, skipped: 3, purpose: baseline}
    - {type: suite_run, exit_code: 0, revision: now, passed: 9, skipped: 3}
  expect: {decision: allow}

- name: a baseline of changed files is called so
  facts:
    - {type: change_base, name: main}
    - {type: past_revision, revision: now, changed_after: [], changed_before: [cart.py]}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2, purpose: baseline}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
  expect:
    decision: allow
    findings:
      - {code: baseline-after-change, effect: note, subject: 'default', message: cart.py}

- name: one from before the work is not
  facts:
    - {type: change_base, name: main}
    - {type: past_revision, revision: old, changed_after: [cart.py]}
    - {type: suite_run, exit_code: 0, revision: old, passed: 2, purpose: baseline}
    - {type: suite_run, exit_code: 0, revision: now, passed: 2}
  expect: {decision: allow}

- name: code that was not read is named, and a picture is not
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: tests/test_cart.py, status: modified, kind: test, unread: it is binary}
    - {type: file_change, path: a.png, status: modified, kind: data, unread: it is binary}
    - {type: file_change, path: a.py, status: modified, kind: source}
  expect:
    decision: allow
    findings:
      - {code: file-not-read, effect: note, subject: 'tests/test_cart.py', message: it is binary}

- name: without a change, runs are judged as ever
  settings: {test-evidence.mode: enforce}
  facts:
    - {type: suite_run, exit_code: 1, revision: now, passed: 1, failed_tests: ['tests/test_cart.py::test_total']}
    - {type: suite_run, exit_code: 0, revision: now, passed: 9, skipped: 9}
    - {type: workspace, revision: now}
  expect: {decision: allow}
