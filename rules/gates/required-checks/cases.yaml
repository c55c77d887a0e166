# Checks, then changes that owe nothing, then approvals.

- name: a change under a check's paths owes it
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', cites: [2, 3, 4], message: 'api/a.py changed, and it has not run', data: {command: pytest api}}

- name: a fresh pass pays it
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a pass of another command does not
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: now, command: npm test}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: has not run}

- name: nor does a baseline
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api, purpose: baseline}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: has not run}

- name: nor does a failure
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 1, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: did not pass}

- name: a failure after the pass makes it owed again
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: suite_run, exit_code: 1, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', cites: 6}

- name: a part does not pay a check that is to run in full
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: false}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: only a part}

- name: a part pays any other
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: false, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: false}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a part after the whole takes nothing away
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: check_match, check: api, command: pytest api/a, whole: false}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api/a}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a fresh part does not refresh a stale whole
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: check_match, check: api, command: pytest api/a, whole: false}
    - {type: past_revision, revision: old, changed_after: [api/a.py]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api/a}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: only a part}

- name: each check is paid by its own runs
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: file_change, path: web/a.ts, status: modified, kind: source}
    - {type: required_check, name: web, command: pytest web, full: true, files: [web/a.ts]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'web'}

- name: an edit under its paths makes its pass stale
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: past_revision, revision: old, changed_after: [api/a.py, web/a.ts]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: api/a.py changed after}
      - {code: pass-stale, effect: block, subject: 'default'}

- name: an edit elsewhere does not
  settings: {test-evidence.mode: enforce}
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: past_revision, revision: old, changed_after: [web/a.ts]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a pass of unknown files is stale
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: files changed after}

- name: a pass that belongs to no check goes stale through any file
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, full: true, files: []}
    - {type: past_revision, revision: old, changed_after: [web/a.ts]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: 'default'}

- name: undoing a tested edit owes the check too
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: past_revision, revision: old, changed_after: [api/a.py]}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: changed after}

- name: a check that is not due may have passed in part
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, full: true, files: []}
    - {type: check_match, check: api, command: pytest api, whole: false}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a file that left the check's paths owes it
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: lib/a.py, renamed_from: api/a.py, status: renamed, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', cites: 2}

- name: a comment under its paths owes it, since a check may read comments
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source, cosmetic: true}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api'}

- name: a by-product under its paths does not
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/coverage.xml, status: modified, kind: by_product}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/coverage.xml]}
  expect:
    decision: allow
    findings:
      - {code: nothing-owed, effect: note, subject: 'change', message: no check covers}

- name: a green build pays a check
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: build_cycle, revision: now, command: pytest api, errors: []}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a red one does not
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: build_cycle, revision: now, command: pytest api, errors: [{key: e}]}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: did not pass}

- name: nor does a stale one
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: check_match, check: api, command: pytest api, whole: true}
    - {type: past_revision, revision: old, changed_after: [api/a.py]}
    - {type: build_cycle, revision: old, command: pytest api, errors: []}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: changed after}

- name: one part does not pay a check of two
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: required_check, name: all, command: ruff check && pytest, parts: 2, files: [a.py]}
    - {type: check_match, check: all, part: 1, command: ruff check, whole: true}
    - {type: check_match, check: all, part: 2, command: pytest, whole: true}
    - {type: build_cycle, command: ruff check, errors: []}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: all, message: only a part}

- name: both parts do
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: required_check, name: all, command: ruff check && pytest, parts: 2, files: [a.py]}
    - {type: check_match, check: all, part: 1, command: ruff check, whole: true}
    - {type: check_match, check: all, part: 2, command: pytest, whole: true}
    - {type: build_cycle, command: ruff check, errors: []}
    - {type: suite_run, command: pytest, exit_code: 0}
  expect: {decision: allow}

- name: a report pays the check that has its suite's name
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: suite_run, suite: api, passed: 3, failed: 0}
  expect: {decision: allow}

- name: a narrowed report does not pay it in full
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: suite_run, suite: api, passed: 3, failed: 0, scope: [a]}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: only a part}

- name: a command does not pay a check by taking its name
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: suite_run, exit_code: 0, revision: now, command: echo, suite: api}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: has not run}

- name: a linter's report pays the check that has its drive's name
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: build_cycle, drive: api, errors: []}
  expect: {decision: allow}

- name: a report of another name pays nothing
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: build_cycle, errors: []}
    - {type: suite_run, passed: 3, failed: 0}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api', message: has not run}

- name: a waiver holds until the next edit
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: [api/a.py]}
    - {type: waiver, code: check-owed, subject: api, by: ana, reason: known}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'api'}

- name: a change outside all paths is allowed, with the reason
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: lib/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api, full: true, files: []}
  expect:
    decision: allow
    findings:
      - {code: nothing-owed, effect: note, subject: 'change', message: 'no check covers what changed since main: lib/a.py'}

- name: no change is allowed, with the reason
  facts:
    - {type: change_base, name: main}
  expect:
    decision: allow
    findings:
      - {code: nothing-owed, effect: note, subject: 'change', message: no file has changed since main, data: {always_shown: true}}

- name: with no checks, changed source owes some run
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'tests', message: a.py changed}

- name: any run will do, since its own gate judges it
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
  expect: {decision: allow}

- name: so will a build
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: build_cycle, revision: now, command: pytest api, errors: []}
  expect: {decision: allow}

- name: docs, comments and ignored files owe none
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.md, status: modified, kind: docs}
    - {type: file_change, path: a.py, status: modified, kind: source, cosmetic: true}
    - {type: file_change, path: b.py, status: modified, kind: source, ignored: true}
  expect:
    decision: allow
    findings:
      - {code: nothing-owed, effect: note, subject: 'change', message: files that are no code}

- name: the kinds that owe a run are a setting
  settings: {required-checks.kinds: [data]}
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.csv, status: modified, kind: data}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: 'tests'}

- name: a protected file needs an approval
  facts:
    - {type: change_base, name: main}
    - {type: protected_file, path: m/1.sql, content: one}
  expect:
    decision: escalate
    findings:
      - {code: approval-needed, effect: escalate, subject: 'm/1.sql', cites: 2}

- name: an approval of its content allows it
  facts:
    - {type: change_base, name: main}
    - {type: protected_file, path: m/1.sql, content: one}
    - {type: file_approval, path: m/1.sql, content: one, by: ana}
  expect: {decision: allow}

- name: one of other content, or of another file, does not
  facts:
    - {type: change_base, name: main}
    - {type: protected_file, path: m/1.sql, content: one}
    - {type: file_approval, path: m/1.sql, content: two, by: ana}
    - {type: file_approval, path: m/2.sql, content: one, by: ana}
  expect:
    decision: escalate
    findings:
      - {code: approval-needed, effect: escalate, subject: 'm/1.sql'}

- name: a change to the config is reported
  facts:
    - {type: change_base, name: main, overruled: [.gatewright/config.yaml]}
    - {type: file_change, path: .gatewright/config.yaml, status: modified, kind: ci}
    - {type: suite_run, exit_code: 0, revision: now, command: pytest api}
  expect:
    decision: allow
    findings:
      - {code: policy-changed, effect: note, subject: 'change', cites: [2, 1]}

- name: a green build of a check holds while only other paths have changed
  settings: {near-green.mode: enforce}
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: types, command: tsc}
    - {type: check_match, check: types, command: tsc, whole: true}
    - {type: past_revision, revision: old, changed_after: [api/a.py]}
    - {type: build_cycle, revision: old, command: tsc, scope: [], ended: finished, errors: []}
    - {type: workspace, revision: now}
  expect: {decision: allow}

- name: a past revision keeps a build fresh though the change has no base
  settings: {near-green.mode: enforce}
  facts:
    - {type: required_check, name: types, command: tsc}
    - {type: check_match, check: types, command: tsc, whole: true}
    - {type: past_revision, revision: old, changed_after: [api/a.py]}
    - {type: build_cycle, revision: old, command: tsc, scope: [], ended: finished, errors: []}
    - {type: workspace, revision: now}
  expect: {decision: allow}
