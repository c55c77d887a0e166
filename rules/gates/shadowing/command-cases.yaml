# Runs that say when they ran, and which of them contain others.

- name: a pass that began before the failure had ended clears nothing
  facts:
    - {type: suite_run, exit_code: 1, started_at: "2026-01-01T10:00:10Z", ended_at: "2026-01-01T10:00:20Z"}
    - {type: suite_run, exit_code: 0, started_at: "2026-01-01T10:00:19Z", ended_at: "2026-01-01T10:00:30Z"}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: one that began as the failure ended does
  facts:
    - {type: suite_run, exit_code: 1, started_at: "2026-01-01T10:00:10Z", ended_at: "2026-01-01T10:00:20Z"}
    - {type: suite_run, exit_code: 0, started_at: "2026-01-01T10:00:20Z", ended_at: "2026-01-01T10:00:30Z"}
  expect: {decision: allow}

- name: so does a retry on the same command line
  facts:
    - {type: suite_run, exit_code: 1, started_at: "2026-01-01T10:00:10Z", ended_at: "2026-01-01T10:00:20Z"}
    - {type: suite_run, exit_code: 0, started_at: "2026-01-01T10:00:10Z", ended_at: "2026-01-01T10:00:20Z"}
  expect: {decision: allow}

- name: a later pass that contains a failure clears it
  facts:
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [ab]}
    - {type: containment, outer: [ab], inner: [a]}
  expect: {decision: allow}

- name: an earlier one does not, nor one of another suite or scope
  facts:
    - {type: suite_run, exit_code: 0, scope: [ab]}
    - {type: suite_run, exit_code: 1, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [ab], suite: other}
    - {type: suite_run, exit_code: 0, scope: [c]}
    - {type: containment, outer: [ab], inner: [a]}
    - {type: containment, outer: [c], inner: [d]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 2}

- name: passes that contain each part clear a failure together
  facts:
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [b]}
    - {type: containment, outer: [a], inner: [ab], part: 1, parts: 2}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
  expect: {decision: allow}

- name: two passes of one part leave the other standing
  facts:
    - {type: suite_run, exit_code: 1, scope: [ab]}
    - {type: suite_run, exit_code: 0, scope: [a]}
    - {type: suite_run, exit_code: 0, scope: [ac]}
    - {type: containment, outer: [a], inner: [ab], part: 1, parts: 2}
    - {type: containment, outer: [ac], inner: [ab], part: 1, parts: 2}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: a load failure stands beside a pass of other code
  facts:
    - {type: suite_run, exit_code: 2, ended: load_failed, scope: []}
    - {type: suite_run, exit_code: 0, scope: [a]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: it is forgiven once a pass has loaded all its code
  facts:
    - {type: suite_run, exit_code: 2, ended: load_failed, scope: []}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: containment, outer: [k], inner: [], code_only: true}
  expect: {decision: allow}

- name: a failed test is not, even behind a forgiven load failure of the same scope
  facts:
    - {type: suite_run, exit_code: 1, ended: finished, scope: []}
    - {type: suite_run, exit_code: 2, ended: load_failed, scope: []}
    - {type: suite_run, exit_code: 0, scope: [k]}
    - {type: containment, outer: [k], inner: [], code_only: true}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default, cites: 1}

- name: a pass of another check is no rerun of a failure
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, files: []}
    - {type: required_check, name: web, command: npm test, files: []}
    - {type: check_match, check: api, command: first, whole: true}
    - {type: check_match, check: web, command: second, whole: true}
    - {type: suite_run, exit_code: 1, command: first, scope: [a]}
    - {type: suite_run, exit_code: 0, command: second, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default}

- name: a narrower pass of the same check is one
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, files: []}
    - {type: required_check, name: web, command: npm test, files: []}
    - {type: check_match, check: api, command: first, whole: true}
    - {type: check_match, check: api, command: second, whole: true}
    - {type: check_match, check: web, command: second, whole: true}
    - {type: suite_run, exit_code: 1, command: first, scope: [a]}
    - {type: suite_run, exit_code: 0, command: second, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}

- name: so is a pass that belongs to no check
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, files: []}
    - {type: required_check, name: web, command: npm test, files: []}
    - {type: check_match, check: api, command: first, whole: true}
    - {type: suite_run, exit_code: 1, command: first, scope: [a]}
    - {type: suite_run, exit_code: 0, command: second, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}

- name: and one after a failure that belongs to none
  facts:
    - {type: change_base, name: main}
    - {type: required_check, name: api, command: pytest api, files: []}
    - {type: required_check, name: web, command: npm test, files: []}
    - {type: check_match, check: web, command: second, whole: true}
    - {type: suite_run, exit_code: 1, command: first, scope: [a]}
    - {type: suite_run, exit_code: 0, command: second, scope: [b]}
  expect:
    decision: block
    findings:
      - {code: rerun-too-narrow, effect: block, subject: default}
