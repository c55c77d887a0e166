- name: claims
  facts:
    - {type: completion_claim}
    - {type: suite_run, suite: quiet, exit_code: 1}
    - {type: completion_claim}
    - {type: suite_run, suite: lint, exit_code: 2}
  expect:
    decision: allow
    findings:
      - {code: claimed, effect: note, subject: all, message: at 3}
      - {code: run-after-claim, effect: note, subject: lint, message: at 4}
      - {code: never-passed, effect: note, subject: lint, message: exit code 2}

- name: no claim
  facts:
    - {type: suite_run, suite: quiet, exit_code: 0}
    - {type: suite_run, suite: unit, exit_code: 0}
  expect:
    decision: allow
    findings:
      - {code: unclaimed, effect: note, subject: quiet, message: at 1}

- name: retries on the same files
  facts:
    - {type: suite_run, suite: twice, exit_code: 1, revision: a}
    - {type: suite_run, suite: twice, exit_code: 1, revision: a}
    - {type: suite_run, suite: twice, exit_code: 0, revision: a}
    - {type: suite_run, suite: once, exit_code: 1, revision: old}
    - {type: suite_run, suite: once, exit_code: 1, revision: a}
    - {type: suite_run, suite: once, exit_code: 0, revision: a}
  expect:
    decision: allow
    findings:
      - {code: flaky, effect: note, subject: twice, message: 2 failures}
      - {code: settled, effect: note, subject: twice, message: "3 runs, passing at 3"}
      - {code: settled, effect: note, subject: once, message: "3 runs, passing at 6"}

- name: full and fresh passes
  facts:
    - {type: suite_run, suite: narrow, exit_code: 0, scope: [cart], revision: b}
    - {type: suite_run, suite: stale, exit_code: 0, revision: a}
    - {type: suite_run, suite: stale, exit_code: 0, scope: [cart], revision: b}
    - {type: suite_run, suite: good, exit_code: 0, revision: b}
    - {type: workspace, revision: b}
  expect:
    decision: allow
    findings:
      - {code: only-narrow, effect: note, subject: narrow, message: cart}
      - {code: no-fresh-full-pass, effect: note, subject: narrow, message: b}
      - {code: no-fresh-full-pass, effect: note, subject: stale, message: b}

- name: counts beside a baseline
  facts:
    - {type: suite_run, suite: worse, purpose: baseline, exit_code: 0, passed: 9}
    - {type: suite_run, suite: worse, exit_code: 0, passed: 7, skipped: 2}
    - {type: suite_run, suite: same, purpose: baseline, exit_code: 0, passed: 9, skipped: 1}
    - {type: suite_run, suite: same, exit_code: 0, passed: 9, skipped: 1}
  expect:
    decision: allow
    findings:
      - {code: skips-more, effect: note, subject: worse, message: 2 against none}
      - {code: runs-fewer, effect: note, subject: worse, message: 7 against 9}

- name: only a log of this launch shows no work
  facts:
    - {type: pane_log, session: again, bytes: 0}
    - {type: session, session: again, launched_at: "2026-01-01T10:00:00Z"}
    - {type: artifact, session: again, path: a.md, modified_at: "2026-01-01T10:05:00Z", status: done}
    - {type: session_end, session: again, outcome: crashed}
    - {type: session, session: dead, launched_at: "2026-01-01T10:00:00Z"}
    - {type: artifact, session: dead, path: b.md, modified_at: "2026-01-01T10:05:00Z", status: done}
    - {type: pane_log, session: dead, bytes: 2}
    - {type: session_end, session: dead, outcome: crashed}
  expect:
    decision: allow
    findings:
      - {code: doubtful, effect: note, subject: dead, message: 2 bytes since 5}

- name: drives
  facts:
    - {type: build_cycle, drive: web, revision: a, errors: [{key: A}]}
    - {type: rollback, drive: web}
    - {type: build_cycle, drive: web, revision: b, errors: [{key: A}, {key: B}]}
    - {type: build_cycle, drive: api, revision: a, errors: []}
    - {type: workspace, revision: b}
  expect:
    decision: allow
    findings:
      - {code: struggling, effect: note, subject: web, message: 1 rollback}
      - {code: stale-build, effect: note, subject: api, message: a}

- name: nodes and steps
  facts:
    - {type: task_state, task: again, status: succeeded}
    - {type: task_state, task: once, status: succeeded}
    - {type: attempt_record, task: again, attempt: 1, event_no: 1, outcome: failed}
    - {type: attempt_record, task: again, attempt: 2, event_no: 2, outcome: succeeded}
    - {type: step, step: idle}
    - {type: step, step: owing, outputs: [a.csv]}
  expect:
    decision: allow
    findings:
      - {code: retried, effect: note, subject: again, message: 2 attempts}
      - {code: unscored, effect: note, subject: idle, message: at 5}
