# A case runs with its gate enforced, unless it sets the mode itself.

- name: coverage at the floor is enough
  facts:
    - {type: suite_run, suite: unit, exit_code: 0, passed: 9}
    - {type: coverage_report, suite: unit, percent: 80}
  expect: {decision: allow, findings: []}

- name: coverage just below the floor is a note while the gate warns
  settings: {coverage.mode: warn}
  facts:
    - {type: suite_run, suite: unit, exit_code: 0, passed: 9}
    - {type: coverage_report, suite: unit, percent: 79.9}
  expect:
    decision: allow
    findings:
      - {code: coverage-too-low, effect: note, subject: unit, data: {percent: 79.9}}

- name: once the gate is enforced, low coverage blocks
  facts:
    - {type: coverage_report, suite: unit, percent: 40, worst_file: src/cart.py}
  expect:
    decision: block
    findings:
      - {code: coverage-too-low, effect: block, subject: unit, data: {start_with: src/cart.py}}

- name: the floor is a setting
  settings: {coverage.min_percent: 40}
  facts:
    - {type: coverage_report, suite: unit, percent: 40}
  expect: {decision: allow, findings: []}

- name: a later report replaces a low one
  facts:
    - {type: coverage_report, suite: unit, percent: 40}
    - {type: coverage_report, suite: unit, percent: 90}
  expect: {decision: allow, findings: []}

- name: a report from before the latest pass does not count
  facts:
    - {type: coverage_report, suite: unit, percent: 90}
    - {type: suite_run, suite: unit, exit_code: 0, passed: 9}
  expect:
    decision: wait
    findings:
      - {code: coverage-not-measured, effect: wait, subject: unit}

- name: another suite's report does not count
  facts:
    - {type: suite_run, suite: unit, exit_code: 0, passed: 9}
    - {type: coverage_report, suite: api, percent: 90}
  expect:
    decision: wait
    findings:
      - {code: coverage-not-measured, effect: wait, subject: unit}
