- name: six skipped tests are too many
  facts:
    - {type: suite_run, exit_code: 0, passed: 9, skipped: 6}
  expect:
    decision: block
    findings: [{code: too-many-skipped, effect: block, subject: default}]
