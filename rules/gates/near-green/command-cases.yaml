# Compilers and linters that were run as commands.

- name: a narrower green build clears no errors
  facts:
    - {type: build_cycle, scope: [lint], ended: finished, errors: [{key: e}]}
    - {type: build_cycle, scope: [lint, b], ended: finished, errors: []}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default, cites: 1}

- name: a wider one does
  facts:
    - {type: build_cycle, scope: [lint, b], ended: finished, errors: [{key: e}]}
    - {type: build_cycle, scope: [lint], ended: finished, errors: []}
  expect: {decision: allow}

- name: but not one that began before the red one had ended, nor another drive's
  facts:
    - {type: build_cycle, scope: [lint, b], errors: [{key: e}], started_at: "2026-01-01T10:00:10Z", ended_at: "2026-01-01T10:00:20Z"}
    - {type: build_cycle, scope: [lint], errors: [], started_at: "2026-01-01T10:00:00Z", ended_at: "2026-01-01T10:00:30Z"}
    - {type: build_cycle, scope: [lint], errors: [], drive: other}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default, cites: 1}

- name: builds that contain each part clear errors together
  facts:
    - {type: build_cycle, scope: [ab], errors: [{key: e}]}
    - {type: build_cycle, scope: [a], errors: []}
    - {type: build_cycle, scope: [b], errors: []}
    - {type: containment, outer: [a], inner: [ab], part: 1, parts: 2}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
  expect: {decision: allow}

- name: one part is not enough
  facts:
    - {type: build_cycle, scope: [b], errors: []}
    - {type: build_cycle, scope: [ab], errors: [{key: e}]}
    - {type: build_cycle, scope: [a], errors: []}
    - {type: containment, outer: [a], inner: [ab], part: 1, parts: 2}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default, cites: 2}

- name: passing tests that compiled the same code clear a compiler's errors
  facts:
    - {type: build_cycle, scope: [compile], ended: load_failed, errors: [{key: e}, {key: f}]}
    - {type: build_cycle, scope: [compile], ended: load_failed, errors: [{key: e}]}
    - {type: suite_run, scope: [tests], exit_code: 0}
    - {type: containment, outer: [tests], inner: [compile], code_only: true}
  expect: {decision: allow}

- name: so does the same command when it gets as far as passing its tests
  facts:
    - {type: build_cycle, scope: [make check], errors: [{key: e}]}
    - {type: suite_run, scope: [make check], exit_code: 0}
  expect: {decision: allow}

- name: tests that passed before, or that contain nothing of it, do not
  facts:
    - {type: suite_run, scope: [tests], exit_code: 0}
    - {type: suite_run, scope: [compile], exit_code: 0}
    - {type: build_cycle, scope: [compile], errors: [{key: a}, {key: b}, {key: c}, {key: d}]}
    - {type: suite_run, scope: [others], exit_code: 0}
    - {type: containment, outer: [tests], inner: [compile], code_only: true}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, cites: 3}

- name: a missing tool is not green
  facts:
    - {type: build_cycle, scope: [types], errors: [], revision: r1}
    - {type: build_cycle, scope: [lint], ended: not_found, errors: [{key: tool-failed}], revision: r1}
  expect:
    decision: block
    findings:
      - {code: build-not-run, effect: block, subject: default, cites: 2}

- name: a mistyped command before a green one leaves nothing
  facts:
    - {type: build_cycle, scope: [lnit], ended: not_found, errors: [{key: tool-failed}]}
    - {type: build_cycle, scope: [lint], ended: finished, errors: []}
    - {type: build_cycle, scope: [types], ended: not_started, errors: [{key: tool-failed}]}
  expect: {decision: allow}

- name: a hidden outcome is not green
  facts:
    - {type: build_cycle, scope: [lint], errors: [], revision: r1}
    - {type: build_cycle, scope: [lint], ended: unseen, errors: [{key: outcome-unseen}], revision: r2}
  expect:
    decision: block
    findings:
      - {code: build-unseen, effect: block, subject: default, cites: 2}

- name: unless the same check was green on the same files
  facts:
    - {type: build_cycle, scope: [lint], errors: [], revision: r1}
    - {type: build_cycle, scope: [lint, a], ended: unseen, errors: [{key: outcome-unseen}], revision: r1}
    - {type: workspace, revision: r1}
  expect: {decision: allow}

- name: a green build goes stale
  facts:
    - {type: build_cycle, scope: [lint], errors: [], revision: r1}
    - {type: workspace, revision: r2}
  expect:
    decision: block
    findings:
      - {code: build-stale, effect: block, subject: default, cites: 1}

- name: unless later tests compiled the same code
  facts:
    - {type: build_cycle, scope: [compile], errors: [], revision: r1}
    - {type: suite_run, scope: [tests], exit_code: 0, revision: r2}
    - {type: containment, outer: [tests], inner: [compile], code_only: true}
    - {type: workspace, revision: r2}
  expect: {decision: allow}

- name: a cycle that is no command never goes stale
  facts:
    - {type: build_cycle, errors: [], revision: r1}
    - {type: workspace, revision: r2}
  expect: {decision: allow}
