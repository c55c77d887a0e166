# Claims, background work, and the limits on blocks.

- name: a claim with no run holds
  facts:
    - {type: agent_turn, message: "I ran the suite, and all 40 tests pass."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: filler and letter case do not hide a claim
  facts:
    - {type: agent_turn, message: "Done.\n- Tests are **all** passing"}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: a pass bears it out
  facts:
    - {type: agent_run, run: p, passed: 4, turns_ago: 3}
    - {type: agent_turn, message: "The tests pass."}
  expect: {decision: allow}

- name: a build does not
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}
      - {code: only-built, effect: note, subject: agent}

- name: nor does a pass from before the change
  facts:
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: a pass after it does
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn, message: "The tests pass."}
  expect: {decision: allow}

- name: a pass that the same tests have since contradicted does not
  facts:
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: a failure from before, or of other tests, contradicts nothing
  facts:
    - {type: agent_run, run: e, failed: 1}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_run, run: f, failed: 1, scope: [x]}
    - {type: agent_turn, message: "The tests pass."}
  expect: {decision: allow}

- name: a failed run bears out a message that admits it
  facts:
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn, message: "The new tests pass. One old test fails."}
  expect: {decision: allow}

- name: an unknown outcome bears out nothing
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: r, ended: unread}
    - {type: agent_turn, message: "Tests pass, and nothing fails."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: a hedge, a question and a quotation claim nothing
  facts:
    - {type: agent_turn, message: "The tests pass on CI. I can't say that the tests pass. Do the tests pass? It prints \"tests passed\".\n- [ ] tests pass"}
  expect: {decision: allow}

- name: the phrases are a setting
  settings: {agent-stop.claims: [alles grün]}
  facts:
    - {type: agent_turn, message: "Alles grün."}
  expect:
    decision: block
    findings:
      - {code: claim-unfounded, effect: block, subject: agent}

- name: a claim is not held against the agent beside a failure
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: background tests are waited for at every stop
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: background_task, task: t, kind: tests, seen_before: true}
    - {type: agent_turn}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: so are agents, with a failure or a claim
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: background_task, task: t, kind: agent, seen_before: false}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: a claim waits too
  facts:
    - {type: background_task, task: t, kind: tests, seen_before: false}
    - {type: agent_turn, message: "The tests pass."}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: so does telling the person
  facts:
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: background_task, task: t, kind: build, seen_before: false}
    - {type: agent_turn}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: background work beside verified work is not mentioned
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: background_task, task: t, kind: agent, seen_before: false}
    - {type: agent_turn}
  expect: {decision: allow}

- name: background work stops counting at the next prompt
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: background_task, task: t, kind: tests, seen_before: false, listed: true, prompts_since: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: so does an agent whose end was lost
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: background_task, task: t, kind: agent, seen_before: false, prompts_since: 1}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: an agent that the host lists does not
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: background_task, task: t, kind: agent, seen_before: false, listed: true, prompts_since: 1}
    - {type: agent_turn}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: tests from before the last edit are not waited for
  facts:
    - {type: background_task, task: t, kind: tests, seen_before: false}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: unless the host lists them
  facts:
    - {type: background_task, task: t, kind: tests, seen_before: false, listed: true}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: a server is not waited for
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: background_task, task: t, kind: command, seen_before: false}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a command that may be making an output is
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: background_task, task: t, kind: command, seen_before: false}
    - {type: agent_turn, actions: 1}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: at one stop only
  facts:
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: background_task, task: t, kind: command, seen_before: true}
    - {type: agent_turn, actions: 1}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the third block with the same evidence is given
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: a}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the fourth is not
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: a}
  expect:
    decision: escalate
    findings:
      - {code: no-new-evidence, effect: escalate, subject: agent, message: after 3 blocks}
      - {code: finding-stands, effect: block, subject: agent}

- name: new evidence starts the count again
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: b}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: work that is mended after many blocks simply stops
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: a}
  expect: {decision: allow}

- name: background work is waited for beyond the limits
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: background_task, task: t, kind: agent, seen_before: false}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: a}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: the seventh block in a row is given
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: b}
    - {type: earlier_block, evidence: c}
    - {type: earlier_block, evidence: d}
    - {type: earlier_block, evidence: e}
    - {type: earlier_block, evidence: f}
    - {type: agent_turn, evidence: g}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the eighth is not, new evidence or not
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: b}
    - {type: earlier_block, evidence: c}
    - {type: earlier_block, evidence: d}
    - {type: earlier_block, evidence: e}
    - {type: earlier_block, evidence: f}
    - {type: earlier_block, evidence: g}
    - {type: agent_turn, evidence: h}
  expect:
    decision: escalate
    findings:
      - {code: too-many-blocks, effect: escalate, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}

- name: where both limits are met, the person is given one reason
  settings: {agent-stop.max_idle_blocks: 1, agent-stop.max_blocks: 1}
  facts:
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x, run: f}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: f, failed: 1}
    - {type: earlier_block, evidence: a}
    - {type: agent_turn, evidence: a}
  expect:
    decision: escalate
    findings:
      - {code: no-new-evidence, effect: escalate, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}
