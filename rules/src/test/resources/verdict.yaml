- name: a claim alone is not allowed
  facts:
    - {type: completion_claim}
  expect:
    decision: block
    findings:
      - {code: nothing-checked, effect: block, subject: all}

- name: facts that no gate applies to are not allowed
  facts:
    - {type: file, path: a.md, bytes: 9}
    - {type: workspace, revision: r1}
  expect:
    decision: block
    findings:
      - {code: nothing-checked, effect: block, subject: all}

- name: a gate that is off has checked nothing
  settings: {near-green.mode: "off"}
  facts:
    - {type: build_cycle, errors: []}
  expect:
    decision: block
    findings:
      - {code: nothing-checked, effect: block, subject: all}

- name: a gate that warns does not block
  settings: {shadowing.mode: warn}
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: allow
    findings:
      - {code: suite-failed, effect: note, subject: default, cites: 1}

- name: a waiver turns a finding into a note
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: waiver, code: suite-failed, subject: default, by: maintainer, reason: known flake}
  expect:
    decision: allow
    findings:
      - {code: suite-failed, effect: note, subject: default, cites: 1}

- name: a waiver of a gate outlasts a claim
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: waiver, code: shadowing, subject: default, by: maintainer, reason: known flake}
    - {type: completion_claim}
  expect:
    decision: allow
    findings:
      - {code: completed-over-failure, effect: note, subject: default, cites: 1}

- name: a waiver does not cover later evidence
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: waiver, code: suite-failed, subject: default, by: maintainer, reason: known flake}
    - {type: suite_run, exit_code: 1, scope: []}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 3}

- name: a waiver covers only its own subject
  facts:
    - {type: suite_run, exit_code: 1, scope: []}
    - {type: waiver, code: suite-failed, subject: lint, by: maintainer, reason: known flake}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}

- name: the engine's own findings cannot be waived
  facts:
    - {type: completion_claim}
    - {type: waiver, code: nothing-checked, subject: all, by: maintainer, reason: known flake}
  expect:
    decision: block
    findings:
      - {code: nothing-checked, effect: block, subject: all}

- name: null and empty optional fields are absent
  facts:
    - {type: suite_run, suite: "", exit_code: 1, scope: null, passed: null}
  expect:
    decision: block
    findings:
      - {code: suite-failed, effect: block, subject: default, cites: 1}
