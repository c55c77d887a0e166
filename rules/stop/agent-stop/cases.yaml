- name: tested edits with no finding may stop
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
  expect: {decision: allow}

- name: advice does not hold the agent
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: test-evidence, code: inherited-failures, effect: note, cause: x}
  expect: {decision: allow}

- name: a finding on edited code blocks
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: an edit with no test after it blocks
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: engine, code: nothing-checked, effect: block, cause: x}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a project without tests can say so
  settings: {agent-stop.require_tests: false}
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: engine, code: nothing-checked, effect: block, cause: x}
  expect: {decision: allow}

- name: a stale pass is asked for once, not twice
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: test-evidence, code: pass-stale, effect: block, cause: x}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a missing output does not hide untested edits
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}

- name: a question needs no tests
  facts:
    - {type: agent_stop, acted: false, edited_code: false, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: engine, code: nothing-checked, effect: block, cause: x}
  expect: {decision: allow}

- name: a turn that only ran tests is not held, and the person hears of the failure
  facts:
    - {type: agent_stop, acted: true, edited_code: false, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: a turn that edited no code does not repeat a known finding
  facts:
    - {type: agent_stop, acted: true, edited_code: false, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: told_finding, cause: x}
  expect: {decision: allow}

- name: a known finding does not block later edits
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: told_finding, cause: x}
  expect:
    decision: allow
    findings:
      - {code: still-standing, effect: note, subject: agent}

- name: a known finding does not excuse untested edits
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: told_finding, cause: x}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}
      - {code: still-standing, effect: note, subject: agent}

- name: another finding is not known
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: told_finding, cause: z}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a turn that ran a command owes the declared outputs
  facts:
    - {type: agent_stop, acted: true, edited_code: false, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a known missing output is not owed again
  facts:
    - {type: agent_stop, acted: true, edited_code: false, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: told_finding, cause: x}
  expect: {decision: allow}

- name: a question owes no output
  facts:
    - {type: agent_stop, acted: false, edited_code: false, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
  expect:
    decision: allow
    findings:
      - {code: left-standing, effect: note, subject: agent}

- name: background tests are waited for at every stop
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: background_task, task: t, kind: tests, seen_before: true}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: a new background command is waited for
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: background_task, task: t, kind: command, seen_before: false}
  expect:
    decision: wait
    findings:
      - {code: background-work, effect: wait, subject: agent}

- name: a server that was running at an earlier stop is not
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: background_task, task: t, kind: command, seen_before: true}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: background work beside verified work is not mentioned
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: background_task, task: t, kind: agent, seen_before: false}
  expect: {decision: allow}

- name: a finding that waits does not hold the agent
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: pinning, code: session-running, effect: wait, cause: x}
  expect:
    decision: wait
    findings:
      - {code: evidence-awaited, effect: wait, subject: agent}

- name: an escalation lets the agent go
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: work_finding, gate: test-evidence, code: suite-not-run, effect: escalate, cause: x}
  expect:
    decision: escalate
    findings:
      - {code: needs-a-person, effect: escalate, subject: agent}

- name: the third block with the same evidence is given
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the fourth is not
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
  expect:
    decision: escalate
    findings:
      - {code: no-new-evidence, effect: escalate, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}

- name: edits that are never tested are let go too
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: false, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
  expect:
    decision: escalate
    findings:
      - {code: no-new-evidence, effect: escalate, subject: agent}
      - {code: edits-untested, effect: block, subject: agent}

- name: new evidence starts the count again
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: b}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: work that is fixed after three blocks simply stops
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: a}
  expect: {decision: allow}

- name: the seventh block in a row is given
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: g}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: b}
    - {type: earlier_block, evidence: c}
    - {type: earlier_block, evidence: d}
    - {type: earlier_block, evidence: e}
    - {type: earlier_block, evidence: f}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: the eighth is not, new evidence or not
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: h}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
    - {type: earlier_block, evidence: b}
    - {type: earlier_block, evidence: c}
    - {type: earlier_block, evidence: d}
    - {type: earlier_block, evidence: e}
    - {type: earlier_block, evidence: f}
    - {type: earlier_block, evidence: g}
  expect:
    decision: escalate
    findings:
      - {code: too-many-blocks, effect: escalate, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}

- name: where both limits are met, the person is given one reason
  settings: {agent-stop.max_idle_blocks: 1, agent-stop.max_blocks: 1}
  facts:
    - {type: agent_stop, acted: true, edited_code: true, tested_since_edit: true, evidence: a}
    - {type: work_finding, gate: shadowing, code: suite-failed, effect: block, cause: x}
    - {type: earlier_block, evidence: a}
  expect:
    decision: escalate
    findings:
      - {code: no-new-evidence, effect: escalate, subject: agent}
      - {code: finding-stands, effect: block, subject: agent}
