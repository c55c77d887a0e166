# What becomes of the findings of the gates.

- name: a failure on changed code holds the agent
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent, cites: 1}

- name: so does an added gate's finding
  facts:
    - {type: work_finding, gate: coverage, code: coverage-too-low, effect: block, cause: x}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a waived one does not
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: note, cause: x, run: f, waived: true, would: block}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect: {decision: allow}

- name: one that is set to warn is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: note, cause: x, run: f, would: block}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: worth-a-look, effect: note, subject: agent}

- name: advice is passed over
  facts:
    - {type: work_finding, gate: near-green, code: regressed, effect: steer, cause: x}
    - {type: work_finding, gate: near-green, code: regressed, effect: note, cause: x, would: steer}
    - {type: work_finding, gate: near-green, code: take-checkpoint, effect: note, cause: x}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: an integrity note is told
  facts:
    - {type: work_finding, gate: test-integrity, code: assertion-changed, effect: note, cause: x, changes: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: worth-a-look, effect: note, subject: agent}

- name: a note or a doubt about an earlier turn is not
  facts:
    - {type: work_finding, gate: test-integrity, code: flaky-test, effect: note, cause: x, run: f}
    - {type: work_finding, gate: test-evidence, code: suite-shrank, effect: block, cause: x, run: f}
    - {type: agent_run, run: f, failed: 1, turns_ago: 2}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: an evasion holds, though its failure is old and known
  facts:
    - {type: work_finding, gate: test-integrity, code: test-skipped, effect: block, cause: x, run: f, changes: 1}
    - {type: told_finding, cause: x}
    - {type: agent_run, run: f, failed: 1, turns_ago: 3}
    - {type: agent_edit, path: test_cart.py, kind: test}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: an old build and a lone baseline are passed over
  facts:
    - {type: work_finding, gate: near-green, code: build-stale, effect: block, cause: x}
    - {type: work_finding, gate: test-evidence, code: suite-unverified, effect: block, cause: x}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a stale pass holds, and is asked for once at a stop
  facts:
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x, run: p}
    - {type: agent_run, run: p, passed: 4, turns_ago: 2}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: it holds again at the next
  facts:
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x, run: p}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a stale pass with a build after the edit is only told
  facts:
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x, run: p}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: only-built, effect: note, subject: agent}

- name: a pass that only data made stale is of no concern
  facts:
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x, run: p}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: a.json, kind: data}
    - {type: agent_turn}
  expect: {decision: allow}

- name: nor is a stale pass in another worktree
  facts:
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x, run: p, checkout: /w}
    - {type: agent_run, run: p, passed: 4, checkout: /w}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: an owed check holds, even for a file that is no code
  facts:
    - {type: work_finding, gate: required-checks, code: check-owed, effect: block, cause: x, changes: 1}
    - {type: agent_edit, path: a.yaml, kind: data}
    - {type: agent_turn, checks: 1}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: with no checks, an owed run is a change to test
  facts:
    - {type: work_finding, gate: required-checks, code: check-owed, effect: block, cause: x, changes: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a protected file needs a person
  facts:
    - {type: work_finding, gate: required-checks, code: approval-needed, effect: escalate, cause: x, changes: 1}
    - {type: agent_edit, path: ci.yml, kind: ci}
    - {type: agent_turn}
  expect:
    decision: escalate
    findings:
      - {code: needs-a-person, effect: escalate, subject: agent}

- name: a turn that did something owes the outputs
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: agent_turn, actions: 1}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a question does not
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: nor does a later turn, once the person knows
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: told_finding, cause: x}
    - {type: agent_turn, actions: 1}
  expect: {decision: allow}

- name: a missing output does not hide untested code
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn, actions: 1}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}
      - {code: edits-untested, effect: block, subject: agent}

- name: a turn that only ran tests is not held, and the person is told
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn, actions: 1}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: the person is told once
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: told_finding, cause: x}
    - {type: agent_run, run: f, failed: 1, turns_ago: 1}
    - {type: agent_turn}
  expect: {decision: allow}

- name: of an earlier failure too
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: told_finding, cause: z}
    - {type: agent_run, run: f, failed: 1, turns_ago: 1}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: a failure in a worktree with no edit does not hold
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f, checkout: /w}
    - {type: agent_run, run: f, failed: 1, checkout: /w}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: a turn that changed no code leaves no doubt, and waits for nothing
  facts:
    - {type: work_finding, gate: test-evidence, code: outcome-unseen, effect: block, cause: x}
    - {type: work_finding, gate: test-evidence, code: run-under-way, effect: wait, cause: x}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a finding that waits does not hold
  facts:
    - {type: work_finding, gate: test-evidence, code: run-under-way, effect: wait, cause: x}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: wait
    findings:
      - {code: evidence-awaited, effect: wait, subject: agent}

- name: a shrunken suite is only told
  facts:
    - {type: work_finding, gate: test-evidence, code: suite-shrank, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: in-doubt, effect: note, subject: agent}

- name: an earlier turn's failure is a reminder
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: f, failed: 1, turns_ago: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn, previous_edits: 1}
  expect:
    decision: allow
    findings:
      - {code: still-standing, effect: note, subject: agent}

- name: it does not excuse untested code
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_run, run: f, failed: 1, turns_ago: 2}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: still-standing, effect: note, subject: agent}
      - {code: edits-untested, effect: block, subject: agent}

- name: a failure that the turn before only looked at is this turn's to mend
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: told_finding, cause: x}
    - {type: agent_run, run: f, failed: 1, turns_ago: 1}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}
