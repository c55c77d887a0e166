# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: another session's end does not make a file late
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:09:00Z", status: blocked}
    - {type: session_end, session: s2, outcome: stopped, at: "2026-08-01T10:05:00Z"}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}
      - {code: unknown-session, effect: block, subject: s2}

- name: a paused result and a done one are each reported once
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: awaiting_operator}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s2, path: /p/art/marker.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s2, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-awaits-person, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s2}

- name: a pinned session's missing spec is named beside another session's result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", prompt: "review \\p\\art\\spec-12.md", spec: /p/art/spec-12.md}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s2, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s2, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s, message: "it ended, and no result at /p/art/spec-12.md was written since its launch"}
      - {code: result-accepted, effect: note, subject: s2, message: "its result, /p/art/spec-13.md, is done (found by scan)"}

- name: a result waits for a person only by its own session's setting
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: awaiting_operator}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: s2}
      - {code: result-awaits-person, effect: note, subject: s}

- name: a session that two others supersede is reported once
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: u, launched_at: "2026-08-01T10:00:00Z", supersedes: s}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", supersedes: s}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: t}
      - {code: session-running, effect: wait, subject: u}
      - {code: session-superseded, effect: note, subject: s}

- name: an advisory session that is superseded is only reported as superseded
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", advisory: true}
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z", advisory: true, supersedes: s}
  expect:
    decision: allow
    findings:
      - {code: session-superseded, effect: note, subject: s}
      - {code: session-advisory, effect: note, subject: s2}

- name: another session's interruption is not this one's
  facts:
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session_end, session: t, outcome: interrupted}
    - {type: session_end, session: v, outcome: interrupted}
  expect:
    decision: block
    findings:
      - {code: session-interrupted, effect: block, subject: t}
      - {code: unknown-session, effect: block, subject: v}

- name: a foreign file beside a pinned spec is reported once
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", prompt: /review /p/art/spec-12.md, spec: /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: in-review, owed: true}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-not-done, effect: block, subject: s}
      - {code: foreign-artifact-ignored, effect: note, subject: s}

- name: another session's named file makes none of this one's foreign
  facts:
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s2, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: in-progress, marked: false, owed: true}
    - {type: session_end, session: s2, outcome: stopped}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: b.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: Blocked}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}
      - {code: no-result, effect: block, subject: s2}
      - {code: spec-not-pinned, effect: note, subject: s}

- name: of two task files only the latest is the result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: blocked, location: task}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:09:00Z", status: blocked, location: task}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}

- name: each session has its own latest task file
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: own.md, modified_at: "2026-08-01T10:05:00Z", status: done, location: task}
    - {type: session, session: s2, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s2, path: own.md, modified_at: "2026-08-01T10:05:00Z", status: done, location: task}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: s2, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s2}

- name: of two spellings of one file, the later counts
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", cwd: /p}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: a.md, status: blocked}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: /p/a.md, status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s}

- name: an unmarked file whose summary says blocked is a candidate
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: a.md, status: in-progress, summary_status: blocked, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}

- name: a result that is done is accepted, though its session may wait there
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: done}
    - {type: artifact, session: s, modified_at: "2026-08-01T10:05:00Z", path: a.md, status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s}
