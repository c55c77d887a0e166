# Test each boundary from both sides. `cites` is the position of the finding's first evidence among the facts.

- name: a reading at the limit allows
  facts:
    - {type: __fact__, task: build, value: 100}
  expect: {decision: allow}

- name: a reading just above the limit blocks
  facts:
    - {type: __fact__, task: build, value: 101}
  expect:
    decision: block
    findings:
      - {code: __id__-exceeded, effect: block, subject: build, cites: 1, message: 101 is above}

- name: the limit is a setting
  settings: {__id__.limit: 200}
  facts:
    - {type: __fact__, task: build, value: 101}
  expect: {decision: allow}

- name: a later reading clears an excess
  facts:
    - {type: __fact__, task: build, value: 101}
    - {type: __fact__, task: build, value: 99}
  expect: {decision: allow}

- name: a reading of another task clears nothing
  facts:
    - {type: __fact__, task: build, value: 101}
    - {type: __fact__, task: deploy, value: 99}
  expect:
    decision: block
    findings:
      - {code: __id__-exceeded, effect: block, subject: build, cites: 1}
