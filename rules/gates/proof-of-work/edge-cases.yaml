# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: a paused result of a session that never worked is no right end
  settings: {pinning.mode: enforce}
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: review}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: a.md, status: review}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s}

- name: a tie chooses no result to doubt
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: a.md, status: done}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: b.md, status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings: []
