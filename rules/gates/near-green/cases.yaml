- name: green allows
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
    - {type: build_cycle, revision: r3, errors: []}
  expect: {decision: allow}

- name: the first near cycle is a checkpoint
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: far from green there is only the count
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: S0-0}, {key: S0-1}, {key: S0-2}, {key: S0-3}, {key: S0-4}, {key: S0-5}, {key: S0-6}, {key: S0-7}, {key: S0-8}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}, {key: S1-5}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 6}}

- name: two samples are no rotation
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: three different errors at one count rotate
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: going back and forth rotates
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: pairs of errors rotate
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}, {key: B}]}
    - {type: build_cycle, revision: r1, errors: [{key: C}, {key: D}]}
    - {type: build_cycle, revision: r2, errors: [{key: E}, {key: F}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: one error that stays is no rotation
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: A}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: every step must change
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: B}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: a falling count is progress
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}, {key: B}]}
    - {type: build_cycle, revision: r1, errors: [{key: C}]}
    - {type: build_cycle, revision: r2, errors: [{key: D}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: unchanged files are no rotation
  facts:
    - {type: build_cycle, revision: same, errors: [{key: A}]}
    - {type: build_cycle, revision: same, errors: [{key: B}]}
    - {type: build_cycle, revision: same, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: unknown revisions are no rotation
  facts:
    - {type: build_cycle, errors: [{key: A}]}
    - {type: build_cycle, errors: [{key: B}]}
    - {type: build_cycle, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: an error that only moves lines is the same error
  facts:
    - {type: build_cycle, revision: r0, errors: [{rule: TS2322, file: a.ts, line: 1, key: "a.ts:1"}]}
    - {type: build_cycle, revision: r1, errors: [{rule: TS2322, file: a.ts, line: 2, key: "a.ts:2"}]}
    - {type: build_cycle, revision: r2, errors: [{rule: TS2322, file: a.ts, line: 3, key: "a.ts:3"}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: one rule in three files rotates
  facts:
    - {type: build_cycle, revision: r0, errors: [{rule: TS2322, file: "0.ts"}]}
    - {type: build_cycle, revision: r1, errors: [{rule: TS2322, file: "1.ts"}]}
    - {type: build_cycle, revision: r2, errors: [{rule: TS2322, file: "2.ts"}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: moving to a later phase is progress
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: E0, phase: 1}]}
    - {type: build_cycle, revision: r1, errors: [{key: E1, phase: 2}]}
    - {type: build_cycle, revision: r2, errors: [{key: E2, phase: 2}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: spikes between samples are passed over
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}, {key: S1-5}]}
    - {type: build_cycle, revision: r2, errors: [{key: B}]}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}]}
    - {type: build_cycle, revision: r4, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: three spikes in a row are borne
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: S2-0}, {key: S2-1}, {key: S2-2}]}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}]}
    - {type: build_cycle, revision: r4, errors: [{key: S4-0}, {key: S4-1}, {key: S4-2}]}
    - {type: build_cycle, revision: r5, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: four spikes in a row forget the samples
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: S2-0}, {key: S2-1}, {key: S2-2}]}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}]}
    - {type: build_cycle, revision: r4, errors: [{key: S4-0}, {key: S4-1}, {key: S4-2}]}
    - {type: build_cycle, revision: r5, errors: [{key: S5-0}, {key: S5-1}, {key: S5-2}]}
    - {type: build_cycle, revision: r6, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: green forgets the samples
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: []}
    - {type: build_cycle, revision: r3, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: a changed count ends a rotation
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
    - {type: build_cycle, revision: r3, errors: [{key: D}, {key: E}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: regressed, effect: steer, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: rotation drops the lockdown and keeps the regression
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}, {key: C}]}
    - {type: build_cycle, revision: r2, errors: [{key: D}, {key: E}]}
    - {type: build_cycle, revision: r3, errors: [{key: F}, {key: G}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: regressed, effect: steer, subject: default}
      - {code: errors-rotating, effect: steer, subject: default}

- name: the rollback stands down during rotation
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}, {key: S3-5}, {key: S3-6}, {key: S3-7}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 8}}
      - {code: spike-tolerated, effect: note, subject: default}

- name: the fourth spike ends the stand-down
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}, {key: S3-5}, {key: S3-6}, {key: S3-7}]}
    - {type: build_cycle, revision: r4, errors: [{key: S4-0}, {key: S4-1}, {key: S4-2}, {key: S4-3}, {key: S4-4}, {key: S4-5}, {key: S4-6}, {key: S4-7}]}
    - {type: build_cycle, revision: r5, errors: [{key: S5-0}, {key: S5-1}, {key: S5-2}, {key: S5-3}, {key: S5-4}, {key: S5-5}, {key: S5-6}, {key: S5-7}]}
    - {type: build_cycle, revision: r6, errors: [{key: S6-0}, {key: S6-1}, {key: S6-2}, {key: S6-3}, {key: S6-4}, {key: S6-5}, {key: S6-6}, {key: S6-7}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 8}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 1}}

- name: a flaky check leaves the rollback engaged
  facts:
    - {type: build_cycle, revision: same, errors: [{key: A}]}
    - {type: build_cycle, revision: same, errors: [{key: B}]}
    - {type: build_cycle, revision: same, errors: [{key: C}]}
    - {type: build_cycle, revision: same, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}, {key: S3-5}, {key: S3-6}, {key: S3-7}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 8}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 1}}

- name: four more errors roll back
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 1}}

- name: three more errors do not
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 4}}
      - {code: regressed, effect: steer, subject: default}

- name: the rollback goes to the lowest count
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}, {key: B}]}
    - {type: build_cycle, revision: r1, errors: [{key: C}]}
    - {type: build_cycle, revision: r2, errors: [{key: S2-0}, {key: S2-1}, {key: S2-2}, {key: S2-3}, {key: S2-4}, {key: S2-5}, {key: S2-6}, {key: S2-7}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 8}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 2}}

- name: the third rollback is allowed
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r5, errors: [{key: S5-0}, {key: S5-1}, {key: S5-2}, {key: S5-3}, {key: S5-4}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 1}}

- name: a rollback is asked for once
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}]}
    - {type: rollback}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}

- name: a fourth is not
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r5, errors: [{key: S5-0}, {key: S5-1}, {key: S5-2}, {key: S5-3}, {key: S5-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r7, errors: [{key: S7-0}, {key: S7-1}, {key: S7-2}, {key: S7-3}, {key: S7-4}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}
      - {code: regressed, effect: steer, subject: default}

- name: green restores the rollbacks
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: S1-0}, {key: S1-1}, {key: S1-2}, {key: S1-3}, {key: S1-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r3, errors: [{key: S3-0}, {key: S3-1}, {key: S3-2}, {key: S3-3}, {key: S3-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r5, errors: [{key: S5-0}, {key: S5-1}, {key: S5-2}, {key: S5-3}, {key: S5-4}]}
    - {type: rollback}
    - {type: build_cycle, revision: r7, errors: []}
    - {type: build_cycle, revision: r8, errors: [{key: A}]}
    - {type: build_cycle, revision: r9, errors: [{key: S9-0}, {key: S9-1}, {key: S9-2}, {key: S9-3}, {key: S9-4}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 9}}

- name: completion work is not rotation
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: a, completion: true}]}
    - {type: build_cycle, revision: r1, errors: [{key: b, completion: true}]}
    - {type: build_cycle, revision: r2, errors: [{key: c, completion: true}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: complete-the-work, effect: steer, subject: default}

- name: a mixed cycle stays in completion phase
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: b, completion: true}]}
    - {type: build_cycle, revision: r2, errors: [{key: c, completion: true}, {key: D}, {key: E}, {key: F}, {key: G}, {key: H}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 6}}
      - {code: complete-the-work, effect: steer, subject: default}

- name: completion phase drops the checkpoint
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: b, completion: true}]}
    - {type: build_cycle, revision: r2, errors: [{key: S2-0}, {key: S2-1}, {key: S2-2}, {key: S2-3}, {key: S2-4}, {key: S2-5}, {key: S2-6}, {key: S2-7}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 8}}

- name: rotation can be switched off
  settings: {near-green.rotation: false}
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: the same error five times is stuck
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: A}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
    - {type: build_cycle, revision: r3, errors: [{key: A}]}
    - {type: build_cycle, revision: r4, errors: [{key: A}]}
  expect:
    decision: escalate
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: stuck, effect: escalate, subject: default}

- name: four times is not
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: A}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
    - {type: build_cycle, revision: r3, errors: [{key: A}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: spellings of one file are one error
  facts:
    - {type: build_cycle, revision: r0, errors: [{rule: R, file: a.ts}]}
    - {type: build_cycle, revision: r1, errors: [{rule: R, file: "./a.ts"}]}
    - {type: build_cycle, revision: r2, errors: [{rule: R, file: "x\\..\\a.ts"}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: eleven cycles past the best go on
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
    - {type: build_cycle, revision: r3, errors: [{key: B}]}
    - {type: build_cycle, revision: r4, errors: [{key: A}]}
    - {type: build_cycle, revision: r5, errors: [{key: B}]}
    - {type: build_cycle, revision: r6, errors: [{key: A}]}
    - {type: build_cycle, revision: r7, errors: [{key: B}]}
    - {type: build_cycle, revision: r8, errors: [{key: A}]}
    - {type: build_cycle, revision: r9, errors: [{key: B}]}
    - {type: build_cycle, revision: r10, errors: [{key: A}]}
    - {type: build_cycle, revision: r11, errors: [{key: B}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}

- name: twelve escalate
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: A}]}
    - {type: build_cycle, revision: r3, errors: [{key: B}]}
    - {type: build_cycle, revision: r4, errors: [{key: A}]}
    - {type: build_cycle, revision: r5, errors: [{key: B}]}
    - {type: build_cycle, revision: r6, errors: [{key: A}]}
    - {type: build_cycle, revision: r7, errors: [{key: B}]}
    - {type: build_cycle, revision: r8, errors: [{key: A}]}
    - {type: build_cycle, revision: r9, errors: [{key: B}]}
    - {type: build_cycle, revision: r10, errors: [{key: A}]}
    - {type: build_cycle, revision: r11, errors: [{key: B}]}
    - {type: build_cycle, revision: r12, errors: [{key: A}]}
  expect:
    decision: escalate
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: default}
      - {code: no-progress, effect: escalate, subject: default}

- name: the window is a setting
  settings: {near-green.window: 4}
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, revision: r2, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: drives do not combine
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: A}]}
    - {type: build_cycle, revision: r1, errors: [{key: B}]}
    - {type: build_cycle, drive: next, revision: z, errors: [{key: C}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: errors-remain, effect: block, subject: next, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: next}
      - {code: take-checkpoint, effect: note, subject: next}

- name: another drive's green cycle is no reset
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: []}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 2}}
      - {code: regressed, effect: steer, subject: x}
      - {code: near-green-lockdown, effect: steer, subject: x}

- name: another drive's completion phase is no reset
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: m, completion: true}]}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 2}}
      - {code: regressed, effect: steer, subject: x}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: complete-the-work, effect: steer, subject: "y"}

- name: each drive leaves completion phase on its own
  facts:
    - {type: build_cycle, drive: x, errors: [{key: m, completion: true}]}
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: m, completion: true}]}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
    - {type: build_cycle, drive: z, errors: [{key: "n", completion: true}]}
    - {type: build_cycle, drive: z, errors: [{key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 2}}
      - {code: regressed, effect: steer, subject: x}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: complete-the-work, effect: steer, subject: "y"}
      - {code: errors-remain, effect: block, subject: z, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: z}
      - {code: take-checkpoint, effect: note, subject: z}

- name: another drive's lower count is not this one's best
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 2}}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: take-checkpoint, effect: note, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: "y"}
      - {code: take-checkpoint, effect: note, subject: "y"}

- name: samples from before a green cycle do not count
  facts:
    - {type: build_cycle, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, revision: r3, errors: []}
    - {type: build_cycle, revision: r4, errors: [{key: c}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: nor do those from before completion phase
  facts:
    - {type: build_cycle, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, revision: r3, errors: [{key: l, completion: true}, {key: m, completion: true}, {key: "n", completion: true}]}
    - {type: build_cycle, revision: r4, errors: [{key: c}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: spikes alone are no rotation, however short the window
  settings: {near-green.window: 1}
  facts:
    - {type: build_cycle, errors: [{key: a}, {key: b}, {key: c}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 3}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: a rotation is not rolled back though it is a spray
  settings: {near-green.spray: 0}
  facts:
    - {type: build_cycle, revision: r0, errors: [{key: z}]}
    - {type: build_cycle, revision: r1, errors: [{key: a}, {key: b}]}
    - {type: build_cycle, revision: r2, errors: [{key: c}, {key: d}]}
    - {type: build_cycle, revision: r3, errors: [{key: e}, {key: f}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: errors-rotating, effect: steer, subject: default}
      - {code: regressed, effect: steer, subject: default}

- name: the third spike in a row is still tolerated
  facts:
    - {type: build_cycle, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, revision: r3, errors: [{key: c}]}
    - {type: build_cycle, revision: r4, errors: [{key: a}, {key: b}, {key: c}]}
    - {type: build_cycle, revision: r5, errors: [{key: a}, {key: b}, {key: c}, {key: d}]}
    - {type: build_cycle, revision: r6, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}
      - {code: spike-tolerated, effect: note, subject: default}

- name: one missing revision is enough to end a rotation
  facts:
    - {type: build_cycle, drive: x, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, drive: x, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, drive: x, errors: [{key: c}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
    - {type: build_cycle, drive: "y", revision: r2, errors: [{key: b}]}
    - {type: build_cycle, drive: "y", revision: r3, errors: [{key: c}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: "y"}

- name: two errors make a checkpoint
  facts:
    - {type: build_cycle, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}

- name: three errors are still a lockdown
  facts:
    - {type: build_cycle, errors: [{key: a}, {key: b}, {key: c}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 3}}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: four errors are not
  facts:
    - {type: build_cycle, errors: [{key: a}, {key: b}, {key: c}, {key: d}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 4}}

- name: another drive's rollback neither acts on this cycle nor uses up its rollbacks
  settings: {near-green.max_rollbacks: 1}
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
    - {type: rollback, drive: "y"}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 5}}
      - {code: roll-back, effect: steer, subject: x, data: {to_seq: 1}}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}

- name: a drive with no rollbacks left neither rolls back nor takes a checkpoint
  settings: {near-green.max_rollbacks: 1}
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: rollback, drive: x}
    - {type: build_cycle, drive: x, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}, {key: b}]}
    - {type: rollback, drive: "y"}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
    - {type: build_cycle, drive: z, errors: [{key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 5}}
      - {code: regressed, effect: steer, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: "y"}
      - {code: errors-remain, effect: block, subject: z, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: z}
      - {code: take-checkpoint, effect: note, subject: z}

- name: a rollback acts on a cycle in completion phase
  facts:
    - {type: build_cycle, drive: x, errors: [{key: m, completion: true}]}
    - {type: rollback, drive: x}
    - {type: build_cycle, drive: "y", errors: [{key: m, completion: true}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 1}}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: complete-the-work, effect: steer, subject: "y"}

- name: a rollback acts on a spike during rotation
  facts:
    - {type: build_cycle, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, revision: r3, errors: [{key: c}]}
    - {type: build_cycle, revision: r4, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
    - {type: rollback}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 5}}

- name: a rotation in one drive changes no advice in another
  facts:
    - {type: build_cycle, drive: x, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, drive: x, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, drive: x, revision: r3, errors: [{key: c}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
    - {type: build_cycle, drive: z, errors: [{key: a}]}
    - {type: build_cycle, drive: z, errors: [{key: a}, {key: b}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 1}}
      - {code: errors-rotating, effect: steer, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 5}}
      - {code: roll-back, effect: steer, subject: "y", data: {to_seq: 4}}
      - {code: errors-remain, effect: block, subject: z, data: {count: 2}}
      - {code: regressed, effect: steer, subject: z}
      - {code: near-green-lockdown, effect: steer, subject: z}

- name: a spike is tolerated whatever other drives are told
  facts:
    - {type: build_cycle, drive: x, revision: r1, errors: [{key: a}]}
    - {type: build_cycle, drive: x, revision: r2, errors: [{key: b}]}
    - {type: build_cycle, drive: x, revision: r3, errors: [{key: c}]}
    - {type: build_cycle, drive: x, revision: r4, errors: [{key: a}, {key: b}, {key: c}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}, {key: b}, {key: c}, {key: d}]}
    - {type: rollback, drive: "y"}
    - {type: build_cycle, drive: z, errors: [{key: a}]}
    - {type: build_cycle, drive: z, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 3}}
      - {code: spike-tolerated, effect: note, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 4}}
      - {code: errors-remain, effect: block, subject: z, data: {count: 5}}
      - {code: roll-back, effect: steer, subject: z, data: {to_seq: 7}}

- name: another drive's cycles neither end nor lengthen a stuck run
  settings: {near-green.stuck_cycles: 2}
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: b}]}
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
  expect:
    decision: escalate
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: stuck, effect: escalate, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: "y"}

- name: the same tokens at another count are not stuck
  settings: {near-green.stuck_cycles: 2}
  facts:
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, errors: [{key: a}, {key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default, data: {count: 2}}
      - {code: regressed, effect: steer, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}

- name: another drive's cycles are not this one's lack of progress
  settings: {near-green.max_cycles: 1}
  facts:
    - {type: build_cycle, drive: x, errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: a}]}
    - {type: build_cycle, drive: "y", errors: [{key: b}]}
  expect:
    decision: escalate
    findings:
      - {code: errors-remain, effect: block, subject: x, data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: x}
      - {code: take-checkpoint, effect: note, subject: x}
      - {code: errors-remain, effect: block, subject: "y", data: {count: 1}}
      - {code: near-green-lockdown, effect: steer, subject: "y"}
      - {code: no-progress, effect: escalate, subject: "y"}

- name: more errors in a later phase are no regression
  facts:
    - {type: build_cycle, errors: [{key: a, phase: 1}, {key: b, phase: 1}, {key: c, phase: 1}, {key: d, phase: 1}]}
    - {type: build_cycle, errors: [{key: e, phase: 2}, {key: f, phase: 2}, {key: g, phase: 2}, {key: h, phase: 2}, {key: i, phase: 2}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}

- name: a rise within the later phase is one, though an earlier phase came between
  facts:
    - {type: build_cycle, errors: [{key: a, phase: 2}, {key: b, phase: 2}, {key: c, phase: 2}, {key: d, phase: 2}, {key: e, phase: 2}]}
    - {type: build_cycle, errors: [{key: a, phase: 1}, {key: b, phase: 1}, {key: c, phase: 1}, {key: d, phase: 1}]}
    - {type: build_cycle, errors: [{key: e, phase: 2}, {key: f, phase: 2}, {key: g, phase: 2}, {key: h, phase: 2}, {key: i, phase: 2}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: regressed, effect: steer, subject: default}

- name: a later phase keeps the checkpoint, and the rollback names what was added
  facts:
    - {type: build_cycle, errors: [{key: a, phase: 1}]}
    - {type: build_cycle, errors: [{key: a, phase: 2}, {key: b, phase: 2}, {key: c, phase: 2}, {key: d, phase: 2}, {key: e, phase: 2}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: roll-back, effect: steer, subject: default, data: {to_seq: 1, added: [b, c, d, e]}}

- name: a restart forgets the checkpoint and the best
  facts:
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, restart: true, errors: [{key: a}, {key: b}, {key: c}, {key: d}, {key: e}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}

- name: a restart forgets the rollbacks and the repeats
  facts:
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, errors: [{key: a}]}
    - {type: build_cycle, errors: [{key: a}]}
    - {type: rollback}
    - {type: rollback}
    - {type: rollback}
    - {type: build_cycle, restart: true, errors: [{key: a}]}
  expect:
    decision: block
    findings:
      - {code: errors-remain, effect: block, subject: default}
      - {code: near-green-lockdown, effect: steer, subject: default}
      - {code: take-checkpoint, effect: note, subject: default}
