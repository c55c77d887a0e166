- name: a crashed session with an empty log proves nothing
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: two bytes prove nothing
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 2}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: the floor itself proves nothing
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 256}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: one byte over the floor is work
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 257}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: an ended turn is work though the log is empty
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: hook_event, session: s, event: Stop}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: launch and exit events are not work
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: hook_event, session: s, event: SessionStart}
    - {type: hook_event, session: s, event: SessionEnd}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: another session's turn is not work
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: hook_event, session: t, event: Stop}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}
      - {code: session-running, effect: wait, subject: t}

- name: with no log there is no signal and nothing blocks
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: no-work-signal, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: an earlier launch's turn is not work
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: hook_event, session: s, event: Stop}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a killed silent session is not rescued
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: killed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a killed session that worked is rescued
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 1400000}
    - {type: session_end, session: s, outcome: killed}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a session that stopped by itself needs no proof
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a pinned result needs proof too
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: a result in the task's own folder needs no proof
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /run/tasks/s/result.json, modified_at: "2026-08-01T10:05:00Z", status: done, location: task}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /run/tasks/s/result.json, via: task}}

- name: the log's latest size counts
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: pane_log, session: s, bytes: 9000}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: the floor is a setting
  settings: {proof-of-work.min_log_bytes: 4096}
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 1930}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: only the session that died needs proof
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: pane_log, session: t, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s, data: {path: a.md, via: scan}}
      - {code: result-accepted, effect: note, subject: t, data: {path: b.md, via: scan}}

- name: an earlier launch's empty log is no signal
  facts:
    - {type: pane_log, session: s, bytes: 0}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: no-work-signal, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: scan}}

- name: a dead and silent session is not paused by a shared file either
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: awaiting-operator}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s}
