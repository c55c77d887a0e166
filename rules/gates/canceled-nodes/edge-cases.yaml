# Several subjects at once, repeated facts and odd orders: each case keeps one join or `latest` from being dropped.

- name: a tolerated failure excuses no other node
  facts:
    - {type: task_state, task: a1, status: failed, optional: true}
    - {type: task_state, task: a2, status: pending}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a2, data: {status: pending, attempts: 0, retries: 0, outcome: null}}
      - {code: failure-tolerated, effect: note, subject: a1, data: {task: a1, status: failed}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 1, skipped: 0, succeeded: 0}}
