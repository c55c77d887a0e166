# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: a protected file that no check covers still owes something
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api2, command: pytest api}
    - {type: protected_file, path: m/1.sql, content: one}
  expect:
    decision: escalate
    findings:
      - {code: approval-needed, effect: escalate, subject: m/1.sql}

- name: a change to the config cites no other file
  facts:
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: change_base, name: main, overruled: [".gatewright/config.yaml"]}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: tests, cites: [1]}
      - {code: policy-changed, effect: note, subject: change, cites: [2]}

- name: one check's pass proves no part of another
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api2, command: pytest api}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: required_check, name: all, command: "ruff check && pytest", parts: 2, files: [a.py]}
    - {type: check_match, check: all, command: ruff check}
    - {type: build_cycle, errors: [], command: ruff check}
    - {type: build_cycle, drive: api2, errors: []}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: all, cites: [6, 3, 4]}

- name: a build that is named for a check proves all its parts
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: build_cycle, drive: api, errors: []}
    - {type: required_check, name: api, command: pytest api, parts: 2, files: [api/a.py]}
  expect:
    decision: allow
    findings: []

- name: a failed build is owed once though it matches two checks
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api2, command: pytest api, files: [api/a.py]}
    - {type: check_match, check: api2, command: pytest api}
    - {type: check_match, check: api, command: pytest api}
    - {type: build_cycle, errors: [{key: e}], command: pytest api}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: api2}

- name: a stale pass of two checks is owed once for each
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api2, command: pytest api}
    - {type: check_match, check: api2, command: pytest api}
    - {type: workspace, revision: now}
    - {type: required_check, name: api, command: pytest api}
    - {type: check_match, check: api, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: api}
      - {code: check-owed, effect: block, subject: api2}

- name: a fresh pass proves a check though a later one is stale
  facts:
    - {type: change_base, name: main}
    - {type: suite_run, exit_code: 0, command: pytest api}
    - {type: workspace, revision: now}
    - {type: required_check, name: api2, command: pytest api}
    - {type: check_match, check: api2, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
  expect:
    decision: allow
    findings: []

- name: a red part leaves the check owed though another part passed
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: required_check, name: all, command: "ruff check && pytest", parts: 2, files: [a.py]}
    - {type: check_match, check: all, command: ruff check}
    - {type: check_match, check: all, part: 2, command: pytest}
    - {type: build_cycle, errors: [{key: D}, {key: E}], command: ruff check}
    - {type: suite_run, exit_code: 0, command: pytest}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: all}

- name: a check with a stale run and a stale build is owed once
  facts:
    - {type: required_check, name: api, command: pytest api}
    - {type: change_base, name: main}
    - {type: workspace, revision: r0}
    - {type: check_match, check: api, command: pytest api}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: build_cycle, revision: old, errors: [], command: pytest api}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: api}

- name: an edit under one check's paths leaves the other's pass fresh
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: web/a.js, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api}
    - {type: required_check, name: web, command: npm test, files: [web/a.js]}
    - {type: check_match, check: api, command: pytest api}
    - {type: check_match, check: web, command: npm test}
    - {type: past_revision, revision: old, changed_after: [web/a.js]}
    - {type: suite_run, suite: api, exit_code: 0, revision: old, command: pytest api}
    - {type: suite_run, suite: web, exit_code: 0, revision: old, command: npm test}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: web}
      - {code: pass-stale, effect: block, subject: web}

- name: a run of no check goes stale beside one that has a check
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: web/a.js, status: modified, kind: source}
    - {type: required_check, name: api, command: pytest api}
    - {type: check_match, check: api, command: pytest api}
    - {type: past_revision, revision: old, changed_after: [web/a.js]}
    - {type: suite_run, suite: api, exit_code: 0, revision: old, command: pytest api}
    - {type: suite_run, suite: free, exit_code: 0, revision: old, command: go test}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: pass-stale, effect: block, subject: free}

- name: one run of two checks stays proof for the one whose files are unchanged
  facts:
    - {type: change_base, name: main}
    - {type: file_change, path: web/a.js, status: modified, kind: source}
    - {type: file_change, path: api/a.py, status: modified, kind: source}
    - {type: required_check, name: api, command: make test, files: [api/a.py]}
    - {type: required_check, name: web, command: make test, files: [web/a.js]}
    - {type: check_match, check: api, command: make test}
    - {type: check_match, check: web, command: make test}
    - {type: past_revision, revision: old, changed_after: [web/a.js]}
    - {type: suite_run, exit_code: 0, revision: old, command: make test}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: check-owed, effect: block, subject: web}

- name: a changed file with no base owes nothing
  settings: {canceled-nodes.mode: enforce}
  facts:
    - {type: file_change, path: a.py, status: modified, kind: source}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a}
      - {code: node-totals, effect: note, subject: all}
