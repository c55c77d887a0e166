- name: a session that has not ended waits
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: s}

- name: a pinned session takes its own spec over a newer one
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: a pinned miss never scans
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a spec left over from before the launch is no result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T09:59:59.999999999Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s}

- name: a spec written at the launch instant counts
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:00:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: times compare across offsets
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T11:30:00+02:00", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s}

- name: a recorded spec that the prompt does not name is not pinned
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /dev story-12}
    - {type: artifact, session: s, path: /p/art/spec-12-redo.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: spec-not-pinned, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12-redo.md, via: scan}}

- name: a longer path does not name the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: see /p/art/spec-12.md.bak}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: spec-not-pinned, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a relative path names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: review art/spec-12.md, cwd: /p}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a path with a leading dot names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: review ./art/spec-12.md, cwd: /p}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a path with backslashes names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: "review \\p\\art\\spec-12.md", cwd: /p}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a path between CJK letters names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: "检查/p/art/spec-12.md文件", cwd: /p}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a path at the end of a sentence names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: Repair /p/art/spec-12.md. Then stop.}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a path in backticks names the spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: "Repair `/p/art/spec-12.md`"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a labelled workflow is not pinned
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md, label: pre-commit}
    - {type: artifact, session: s, path: /p/art/marker.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/marker.md, via: scan}}

- name: a relative spec resolves against the session's folder
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: art/spec-12.md, cwd: /p, prompt: /review art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: Windows separators are the same path
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: "art\\a.md", cwd: "C:\\p", prompt: "review art\\a.md"}
    - {type: artifact, session: s, path: "C:/p/art/a.md", modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: "C:/p/art/a.md", via: pin}}

- name: a pinned spec without a marker counts once its status is final
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: a foreign spec without a marker is shut out too
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: in-review, marked: false}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: no-result, effect: block, subject: s}

- name: a first attempt scans for the newest marked file
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:03:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:04:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: scan}}

- name: a marked file beats a newer unmarked one
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: scan}}

- name: a tie for newest is ambiguous
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: ambiguous-result, effect: block, subject: s}

- name: two unmarked files are ambiguous
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done, marked: false}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: ambiguous-result, effect: block, subject: s}

- name: a scan passes over another story's spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", story: "12"}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:09:00Z", status: done, story: "13"}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: /p/art/spec-13.md}}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: scan}}

- name: a scan may take its own story's spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", story: "12"}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done, story: "12"}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: scan}}

- name: a task's result from before the launch is no result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /t/result.json, modified_at: "2020-01-01T00:00:00Z", status: done, location: task}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s}

- name: a retry under a new id supersedes the failed session
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: session_end, session: s, outcome: crashed}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md, supersedes: s}
    - {type: artifact, session: t, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: session-superseded, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: t, data: {path: /p/art/spec-12.md, via: pin}}

- name: launching an id again starts it afresh
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: s}

- name: an interrupted session is not done whatever it wrote
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: interrupted}
  expect:
    decision: block
    findings:
      - {code: session-interrupted, effect: block, subject: s}

- name: a mistyped id cannot open the gate
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: S, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: unknown-session, effect: block, subject: S}
      - {code: no-work-signal, effect: note, subject: s}
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-13.md, via: scan}}

- name: a blocked result escalates
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: Blocked}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: a marked result that is not done blocks
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: in-progress}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-not-done, effect: block, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: a later sighting of a file replaces the earlier
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: /p/art/spec-12.md, prompt: /review /p/art/spec-12.md}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:05:00Z", status: in-progress}
    - {type: artifact, session: s, path: /p/art/spec-12.md, modified_at: "2026-08-01T10:06:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/art/spec-12.md, via: pin}}

- name: an artifact recorded before the launch is no result
  facts:
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s}

- name: a session resolves its own artifacts against its own folder
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", cwd: /p}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", cwd: /q}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: /p/a.md, via: scan}}
      - {code: no-result, effect: block, subject: t}

- name: an unmarked blocked file is a candidate
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: blocked, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s, data: {path: a.md, via: scan}}

- name: a result in one session's own folder leaves another's scan alone
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: own.md, modified_at: "2026-08-01T10:05:00Z", status: done, location: task}
    - {type: artifact, session: t, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: own.md, via: task}}
      - {code: result-accepted, effect: note, subject: t, data: {path: a.md, via: scan}}

- name: one session's pin neither takes nor shuts out another's file
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: a.md, prompt: Do a.md}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: t, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:09:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s}
      - {code: result-accepted, effect: note, subject: t, data: {path: b.md, via: scan}}

- name: a pinned spec is the result whatever its story
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: a.md, prompt: Do a.md, story: one}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, story: two}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: pin}}

- name: each scan goes by its own session's story
  facts:
    - {type: session, session: p, launched_at: "2026-08-01T10:00:00Z", spec: a.md, prompt: Do a.md}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", story: one}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", story: two}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done, story: one}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done, story: one}
    - {type: session_end, session: p, outcome: stopped}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: p}
      - {code: result-accepted, effect: note, subject: s, data: {path: b.md, via: scan}}
      - {code: foreign-artifact-ignored, effect: note, subject: t, data: {path: b.md}}
      - {code: no-result, effect: block, subject: t}

- name: a session with no story takes a file of any
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, story: one}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: scan}}

- name: an unmarked file of the same age does not tie with a marked one
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: scan}}

- name: scans of two sessions do not tie
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: u, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: u, path: c.md, modified_at: "2026-08-01T10:05:00Z", status: done, marked: false}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
    - {type: session_end, session: u, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: scan}}
      - {code: result-accepted, effect: note, subject: t, data: {path: b.md, via: scan}}
      - {code: result-accepted, effect: note, subject: u, data: {path: c.md, via: scan}}

- name: each session has exactly one outcome of its own
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: u, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: v, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: w, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: blocked}
    - {type: artifact, session: u, path: c.md, modified_at: "2026-08-01T10:05:00Z", status: draft}
    - {type: artifact, session: v, path: d.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: v, path: e.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
    - {type: session_end, session: u, outcome: stopped}
    - {type: session_end, session: v, outcome: stopped}
    - {type: session_end, session: w, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: scan}}
      - {code: result-blocked, effect: escalate, subject: t, data: {path: b.md, via: scan}}
      - {code: result-not-done, effect: block, subject: u, data: {path: c.md, via: scan}}
      - {code: ambiguous-result, effect: block, subject: v}
      - {code: no-result, effect: block, subject: w}

- name: a missing result names the session's own spec
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: a.md, prompt: Do a.md}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: no-result, effect: block, subject: s, message: a.md}
      - {code: no-result, effect: block, subject: t, message: no result was written}

- name: every kind of fact needs a launched session
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: t, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: hook_event, session: u, event: Stop}
    - {type: pane_log, session: v, bytes: 9}
    - {type: session_end, session: w, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: unknown-session, effect: block, subject: t}
      - {code: unknown-session, effect: block, subject: u}
      - {code: unknown-session, effect: block, subject: v}
      - {code: unknown-session, effect: block, subject: w}
      - {code: session-running, effect: wait, subject: s}

- name: an earlier session supersedes nothing
  facts:
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", supersedes: s}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: t}
      - {code: session-running, effect: wait, subject: s}

- name: a session cannot supersede itself
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", supersedes: s}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: s}

- name: a superseded session is neither running nor interrupted
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z"}
    - {type: session_end, session: t, outcome: interrupted}
    - {type: session, session: u, launched_at: "2026-08-01T10:00:00Z", supersedes: s}
    - {type: session, session: v, launched_at: "2026-08-01T10:00:00Z", supersedes: t}
    - {type: session_end, session: v, outcome: interrupted}
  expect:
    decision: block
    findings:
      - {code: session-superseded, effect: note, subject: s}
      - {code: session-superseded, effect: note, subject: t}
      - {code: session-running, effect: wait, subject: u}
      - {code: session-interrupted, effect: block, subject: v}

- name: an interruption before the launch does not count
  facts:
    - {type: session_end, session: s, outcome: interrupted}
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
  expect:
    decision: wait
    findings:
      - {code: session-running, effect: wait, subject: s}

- name: one session's pin does not pin another
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", spec: a.md, prompt: Do a.md}
    - {type: session, session: t, launched_at: "2026-08-01T10:00:00Z", spec: b.md}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: artifact, session: t, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
    - {type: session_end, session: t, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md, via: pin}}
      - {code: spec-not-pinned, effect: note, subject: t}
      - {code: result-accepted, effect: note, subject: t, data: {path: b.md, via: scan}}

- name: a file that changed after the end is not the result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:06:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped, at: "2026-08-01T10:05:00Z"}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s}
      - {code: no-result, effect: block, subject: s}

- name: a file written at the very end is
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped, at: "2026-08-01T10:05:00Z"}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s}

- name: a file that was only touched is not the result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, unchanged: true}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s}
      - {code: no-result, effect: block, subject: s}

- name: a file that the run did not read is not the result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, unread: true}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s}
      - {code: no-result, effect: block, subject: s}

- name: a file with three reasons against it is ignored once
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:06:00Z", status: done, unread: true, unchanged: true}
    - {type: session_end, session: s, outcome: stopped, at: "2026-08-01T10:05:00Z"}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s}
      - {code: no-result, effect: block, subject: s}

- name: beside the story's own unfinished spec, a file of no known story is foreign
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: in-progress, marked: false, owed: true}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: b.md}}
      - {code: no-result, effect: block, subject: s}

- name: an owed file wins a scan over a newer one
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, owed: true}
    - {type: artifact, session: s, path: b.md, modified_at: "2026-08-01T10:09:00Z", status: blocked}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: foreign-artifact-ignored, effect: note, subject: s, data: {path: b.md}}
      - {code: result-accepted, effect: note, subject: s, data: {path: a.md}}

- name: a done result whose summary says blocked is blocked
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, summary_status: blocked}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}

- name: a blocked result whose summary says done is blocked
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: blocked, summary_status: done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: escalate
    findings:
      - {code: result-blocked, effect: escalate, subject: s}

- name: a result that contradicts itself is not done
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, summary_status: in-progress}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-not-done, effect: block, subject: s}

- name: a result that says done twice is done
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: done, summary_status: Done}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-accepted, effect: note, subject: s}

- name: a session may end where it is to wait for a person
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: awaiting_operator, marked: false}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: allow
    findings:
      - {code: result-awaits-person, effect: note, subject: s, data: {path: a.md, via: scan}}

- name: it may not end at any other status
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: ready-for-dev}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-not-done, effect: block, subject: s}

- name: nor may its summary say otherwise
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", waits_at: awaiting-operator}
    - {type: artifact, session: s, path: a.md, modified_at: "2026-08-01T10:05:00Z", status: awaiting-operator, summary_status: in-progress}
    - {type: session_end, session: s, outcome: stopped}
  expect:
    decision: block
    findings:
      - {code: result-not-done, effect: block, subject: s}

- name: an advisory session may die without a result
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", advisory: true}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: session-advisory, effect: note, subject: s}

- name: an advisory session may be interrupted
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", advisory: true}
    - {type: session_end, session: s, outcome: interrupted}
  expect:
    decision: allow
    findings:
      - {code: session-advisory, effect: note, subject: s}

- name: an advisory session is not waited for
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z", advisory: true}
  expect:
    decision: allow
    findings:
      - {code: session-advisory, effect: note, subject: s}

- name: a result that another gate disputes is not accepted
  facts:
    - {type: session, session: s, launched_at: "2026-08-01T10:00:00Z"}
    - {type: artifact, session: s, path: /p/art/spec-13.md, modified_at: "2026-08-01T10:05:00Z", status: done}
    - {type: pane_log, session: s, bytes: 0}
    - {type: session_end, session: s, outcome: crashed}
  expect:
    decision: block
    findings:
      - {code: no-proof-of-work, effect: block, subject: s}
