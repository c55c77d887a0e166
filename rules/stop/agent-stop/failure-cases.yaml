# What can be said for a failed run.

- name: the same failure as before the first edit is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failed-before, effect: note, subject: agent}

- name: so is a part of those failures
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 2, failed_tests: [a, b]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a], scope: [x]}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failed-before, effect: note, subject: agent}

- name: another failed test holds
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [b]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so does one more
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 2, failed_tests: [a, b]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: with no names, the same number from the same tests is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failed-before, effect: note, subject: agent}

- name: the same number from other tests holds
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, scope: [x]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so does a smaller number with no names
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 2}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so does a run that stopped at its first failure
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, ended: stopped_early}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so does a bare exit code
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, exit_code: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, exit_code: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a failure from between two edits excuses nothing
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: nor does one that was mended meanwhile
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a pass from before it, or of other tests, changes nothing
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a]}
    - {type: agent_run, run: q, passed: 4, scope: [x]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failed-before, effect: note, subject: agent}

- name: nor does a failure in another worktree excuse it
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: e, failed: 1, failed_tests: [a], checkout: /w}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a failure from before the edits holds if it was not run again
  facts:
    - {type: work_finding, gate: shadowing, code: rerun-too-narrow, effect: block, cause: x, run: f}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4, scope: [x]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a failure that is there with the work stashed is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_run, run: s, failed: 1, failed_tests: [a], stashed: true}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failed-before, effect: note, subject: agent}

- name: another failure there is no excuse
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a]}
    - {type: agent_run, run: s, failed: 1, failed_tests: [b], stashed: true}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a new file of tests may fail
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: test_tax.py, kind: test, status: added}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: new-tests-fail, effect: note, subject: agent}

- name: so may new tests in an old file
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: test_cart.py, kind: test, tests_added: 1}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: new-tests-fail, effect: note, subject: agent}

- name: not beside a changed test
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: test_cart.py, kind: test, tests_added: 1, tests_changed: 1}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: not where none is new
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: test_cart.py, kind: test}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: not beside new source
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: test_tax.py, kind: test, status: added}
    - {type: agent_edit, path: tax.py, status: added}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: nor may a build fail
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: test_tax.py, kind: test, status: added}
    - {type: agent_run, run: b, kind: build, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a failure outside the project is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, outside: true}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: outside the project}

- name: so is that of a scratch file
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: tmp/repro.py, status: scratch}
    - {type: agent_run, run: f, failed: 1, command: pytest tmp/repro.py}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: deleted}

- name: a scratch file excuses no other run
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: repro.py, status: scratch}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, command: pytest cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a run that was cut off is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, ended: interrupted}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: cut off}

- name: unless a test had failed
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, ended: interrupted, failed_tests: [a]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the same command that now gives no error and no summary is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_run, run: r, ended: unread}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: no summary}

- name: an earlier one, another one or a hidden one clears nothing
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: e, ended: unread}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_run, run: r, ended: unread, scope: [x]}
    - {type: agent_run, run: s, ended: unseen}
    - {type: agent_run, run: t, ended: unread, checkout: /w}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: as many tests, with the failed one passing, are told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a], passed: 3}
    - {type: agent_run, run: p, passed: 4, passed_tests: [a], scope: [x]}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: another command}

- name: fewer tests hold
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a], passed: 4}
    - {type: agent_run, run: p, passed: 4, passed_tests: [a], scope: [x]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so do as many others, and a pass from before
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: e, passed: 4, passed_tests: [a]}
    - {type: agent_run, run: f, failed: 1, failed_tests: [a], passed: 3}
    - {type: agent_run, run: p, passed: 4, passed_tests: [b], scope: [x]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a red build holds
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc]}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: it holds after a further edit and another build
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: c, kind: build}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: an error in an edited file holds, though the tests pass
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: src/cart.ts}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc], error_files: [/shop/src/cart.ts]}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: so does a build that was green before
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_run, run: a, kind: build, scope: [tsc]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc]}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: errors elsewhere are told where the tests pass
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc], error_files: [old.py]}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: no error is known}

- name: so is a build of older code
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc], error_files: [cart.py]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: failure-unsettled, effect: note, subject: agent, message: changed since that build}

- name: tests in another worktree settle no build
  facts:
    - {type: work_finding, gate: near-green, code: errors-remain, effect: block, cause: x, run: b}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build, failed: 1, scope: [tsc]}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: c, kind: build}
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_run, run: p, passed: 4, checkout: /w}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}
