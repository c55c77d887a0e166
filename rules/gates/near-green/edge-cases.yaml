# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: the parts of a build do not add up across drives
  facts:
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, drive: other, errors: [], scope: [a]}
    - {type: containment, outer: [a], inner: [ab], parts: 2}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
    - {type: build_cycle, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, errors: [], scope: [b]}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default, cites: [5, 6]}
      - {code: build-still-red, effect: block, subject: other, cites: [1, 2]}

- name: a build that contains the whole is enough beside one that contains a part
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, errors: [], scope: [a]}
    - {type: build_cycle, errors: [], scope: [b]}
    - {type: containment, outer: [a], inner: [ab]}
    - {type: containment, outer: [b], inner: [ab], part: 2, parts: 2}
  expect:
    decision: allow
    findings: []

- name: each drive starts afresh at its own restart
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: x, errors: [{key: a}], restart: true}
    - {type: build_cycle, errors: [{key: a}], restart: true}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: errors-remain, effect: block, subject: x}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: take-checkpoint, effect: note, subject: default}
      - {code: take-checkpoint, effect: note, subject: x}

- name: a stale green build is reported once beside another drive's errors
  facts:
    - {type: build_cycle, drive: other, revision: r1, errors: [], scope: [lint]}
    - {type: workspace, revision: r2}
    - {type: build_cycle, errors: [{key: A}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: build-stale, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: a red build is not also stale
  facts:
    - {type: workspace, revision: r2}
    - {type: build_cycle, revision: r1, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}], scope: [lint]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}

- name: an earlier green build is not stale once a later one is red
  facts:
    - {type: build_cycle, drive: other, revision: r1, errors: [], scope: [lint]}
    - {type: build_cycle, drive: other, errors: [{key: c}]}
    - {type: workspace, revision: r2}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: other}
      - {code: take-checkpoint, effect: note, subject: other}

- name: a hidden outcome does not bring back errors that were checked again
  facts:
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [lint, b]}
    - {type: build_cycle, drive: other, errors: [], scope: [lint]}
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [lint, b], ended: unseen}
  expect:
    decision: block
    findings:
      - {code: build-unseen, effect: block, subject: other}

- name: a wider build of one drive clears nothing of another
  facts:
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [lint, b]}
    - {type: build_cycle, errors: [{key: e}], scope: [lint, b]}
    - {type: build_cycle, drive: other, errors: [], scope: [lint]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: a missing tool checks nothing again
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [lint, b]}
    - {type: build_cycle, errors: []}
    - {type: build_cycle, errors: [{key: e}], scope: [lint, b], ended: not_found}
  expect:
    decision: block
    findings:
      - {code: build-not-run, effect: block, subject: default}
      - {code: build-still-red, effect: block, subject: default}

- name: another drive's green build does not excuse a missing tool
  facts:
    - {type: build_cycle, drive: other, revision: r1, errors: [{key: tool-failed}], scope: [lint], ended: not_found}
    - {type: build_cycle, revision: r1, errors: [], scope: [lint]}
  expect:
    decision: block
    findings:
      - {code: build-not-run, effect: block, subject: other}

- name: errors that stand are reported once after two other builds
  facts:
    - {type: build_cycle, drive: other, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}], scope: [lint]}
    - {type: build_cycle, drive: other, errors: [{key: b, completion: true}]}
    - {type: build_cycle, drive: other, errors: [{key: c, completion: true}, {key: D}, {key: E}, {key: F}, {key: G}, {key: H}]}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: other}
      - {code: errors-remain, effect: block, subject: other}
      - {code: complete-the-work, effect: steer, subject: other}

- name: a completion phase of two cycles resets the drive once
  facts:
    - {type: build_cycle, drive: z, errors: [{key: "n", completion: true}]}
    - {type: build_cycle, drive: z, errors: [{key: "n", completion: true}]}
    - {type: build_cycle, drive: z, errors: [{key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: z}
      - {code: near-green-lockdown, effect: steer, subject: z}
      - {code: take-checkpoint, effect: note, subject: z}

- name: passing tests supersede no build that came after them
  facts:
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [make check]}
    - {type: build_cycle, errors: [{key: e}], scope: [make check]}
    - {type: suite_run, exit_code: 0, scope: [make check]}
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [make check]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: other}

- name: passing tests supersede only the build of their own command
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [make check]}
    - {type: suite_run, exit_code: 0, scope: [make check]}
    - {type: build_cycle, drive: other, errors: [{key: a}], scope: [ab]}
    - {type: build_cycle, drive: other, errors: [{key: b}]}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: other}
      - {code: errors-remain, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: other}

- name: the errors of another scope outlast a build that tests superseded
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [lint]}
    - {type: build_cycle, errors: [{key: e}], scope: [make check]}
    - {type: suite_run, exit_code: 0, scope: [make check]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: another drive's rollback uses up none of this one's
  settings: {near-green.max_rollbacks: 1}
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: rollback, drive: x}
    - {type: build_cycle, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}], restart: true}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: errors-remain, effect: block, subject: x}

- name: a red build supersedes the one that it contains in its own drive only
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, errors: [{rule: TS2322, file: "2.ts"}], scope: [a]}
    - {type: containment, outer: [a], inner: [ab]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: errors-remain, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: other}
      - {code: take-checkpoint, effect: note, subject: other}

- name: a containment of another scope clears nothing
  facts:
    - {type: build_cycle, errors: [{rule: TS2322, file: "2.ts"}], scope: [a]}
    - {type: build_cycle, errors: [], scope: [b]}
    - {type: containment, outer: [b], inner: [ab]}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default}

- name: a build that never started does not bring back errors that were checked again
  facts:
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, drive: other, errors: [], scope: [a]}
    - {type: build_cycle, drive: other, errors: [{key: e}], scope: [ab], ended: not_started}
    - {type: containment, outer: [a], inner: [ab]}
  expect:
    decision: allow
    findings: []

- name: a build that never started contains nothing
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [ab]}
    - {type: build_cycle, errors: []}
    - {type: build_cycle, errors: [], scope: [a], ended: not_started}
    - {type: containment, outer: [a], inner: [ab]}
  expect:
    decision: block
    findings:
      - {code: build-still-red, effect: block, subject: default}

- name: a build that never started does not bring back errors that tests superseded
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [make check]}
    - {type: suite_run, exit_code: 0, scope: [make check]}
    - {type: build_cycle, errors: [{key: e}], scope: [make check], ended: not_started}
  expect:
    decision: allow
    findings: []

- name: tests supersede their command's build though another build follows
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [make check]}
    - {type: suite_run, exit_code: 0, scope: [make check]}
    - {type: build_cycle, errors: [], scope: [b]}
  expect:
    decision: allow
    findings: []

- name: tests that had to compile the code do not clear the linter's errors
  facts:
    - {type: build_cycle, errors: [{key: e}, {key: f}], scope: [compile]}
    - {type: build_cycle, errors: [{key: e}], scope: [lint]}
    - {type: suite_run, exit_code: 0, scope: [tests]}
    - {type: containment, outer: [tests], inner: [compile]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: a build after the tests is not superseded by them
  facts:
    - {type: build_cycle, errors: [{key: e}, {key: f}], scope: [compile]}
    - {type: suite_run, exit_code: 0, scope: [tests]}
    - {type: containment, outer: [tests], inner: [compile]}
    - {type: build_cycle, errors: [{key: e}, {key: f}], scope: [compile]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: passing tests supersede the same build in each drive
  facts:
    - {type: build_cycle, errors: [{key: e}, {key: f}], scope: [compile]}
    - {type: build_cycle, drive: other, errors: [{key: e}, {key: f}], scope: [compile]}
    - {type: suite_run, exit_code: 0, scope: [tests]}
    - {type: containment, outer: [tests], inner: [compile]}
  expect:
    decision: allow
    findings: []

- name: the first cycle of a drive can be its best
  facts:
    - {type: build_cycle, drive: x, errors: [{key: E2, phase: 2}]}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: regressed, effect: steer, subject: x}

- name: another drive's higher phase does not hide a regression
  facts:
    - {type: build_cycle, drive: other, errors: [{key: A}]}
    - {type: build_cycle, errors: [{key: E0, phase: 1}]}
    - {type: build_cycle, drive: other, errors: [{key: D}, {key: E}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: errors-remain, effect: block, subject: other}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: other}
      - {code: regressed, effect: steer, subject: other}
      - {code: take-checkpoint, effect: note, subject: default}

- name: another drive's phase does not start this one's comparison
  facts:
    - {type: build_cycle, drive: z, errors: [{key: a, phase: 2}, {key: b, phase: 2}, {key: c, phase: 2}, {key: d, phase: 2}, {key: e, phase: 2}]}
    - {type: build_cycle, errors: [{key: a, phase: 1}, {key: b, phase: 1}, {key: c, phase: 1}, {key: d, phase: 1}]}
    - {type: build_cycle, errors: [{key: e, phase: 2}, {key: f, phase: 2}, {key: g, phase: 2}, {key: h, phase: 2}, {key: i, phase: 2}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: errors-remain, effect: block, subject: z}

- name: a cycle before a green one is not the best
  facts:
    - {type: build_cycle, errors: []}
    - {type: build_cycle, errors: [{key: A}]}
    - {type: build_cycle, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: regressed, effect: steer, subject: default}

- name: a cycle of the completion phase is not the best
  facts:
    - {type: build_cycle, drive: x, errors: [{key: m, completion: true}]}
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, cites: [3]}
      - {code: near-green-lockdown, effect: steer, subject: x, cites: [3]}
      - {code: regressed, effect: steer, subject: x, cites: [3, 2]}

- name: another drive's count does not choose this one's best cycle
  facts:
    - {type: build_cycle, drive: other, errors: [{key: a}, {key: b}]}
    - {type: build_cycle, errors: [{key: A}]}
    - {type: build_cycle, drive: other, errors: [{key: z}]}
    - {type: build_cycle, drive: other, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, cites: [2]}
      - {code: errors-remain, effect: block, subject: other, cites: [4]}
      - {code: near-green-lockdown, effect: steer, subject: default, cites: [2]}
      - {code: near-green-lockdown, effect: steer, subject: other, cites: [4]}
      - {code: regressed, effect: steer, subject: other, cites: [4, 3]}
      - {code: take-checkpoint, effect: note, subject: default, cites: [2]}

- name: a build that never started does not bring back errors that tests had to compile
  facts:
    - {type: build_cycle, errors: [{key: e}], scope: [compile]}
    - {type: suite_run, exit_code: 0, scope: [tests]}
    - {type: containment, outer: [tests], inner: [compile]}
    - {type: build_cycle, errors: [], scope: [compile], ended: not_started}
  expect:
    decision: allow
    findings: []

- name: another run's unconcerned files do not keep a build fresh
  facts:
    - {type: required_check, name: api, command: pytest api}
    - {type: check_match, check: api, command: pytest api}
    - {type: past_revision, revision: old}
    - {type: suite_run, exit_code: 0, revision: old, command: pytest api}
    - {type: build_cycle, errors: [], scope: [lint], revision: r1}
    - {type: workspace, revision: now}
  expect:
    decision: block
    findings:
      - {code: build-stale, effect: block, subject: default}

- name: a phase from before a green cycle is not the highest
  facts:
    - {type: build_cycle, errors: [{key: z, phase: 2}]}
    - {type: build_cycle, errors: []}
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: regressed, effect: steer, subject: default}
