- name: a plain attempt is recorded
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 1, ended_event_no: 2}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 1}}

- name: an attempt abandoned by a crash is recorded as canceled
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 2, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 3, ended_event_no: 4}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 1}}

- name: one restart can abandon several tasks
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: started, task: b, attempt: 1}
    - {type: workflow_event, event_no: 3, event: controller_started}
    - {type: workflow_event, event_no: 4, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 5, event: started, task: b, attempt: 2}
    - {type: task_state, task: a, status: running}
    - {type: task_state, task: b, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 4}}
      - {code: attempt-recorded, effect: note, subject: b, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 2, ended_event_no: 5}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-unfinished, effect: wait, subject: b, data: {status: running, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 2, pending: 0, skipped: 0, succeeded: 0}}

- name: reading the events twice changes nothing
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 2, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 3, ended_event_no: 4}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: events are ordered by their numbers
  facts:
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 2, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 3, ended_event_no: 4}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: an abandoned number that a reset reuses is superseded
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: true, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 3, ended_event_no: 4}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: an abandoned start with no later event stays unrecorded
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: a skip or a retry notice does not close it
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: skipped, task: a}
    - {type: workflow_event, event_no: 4, event: retrying, task: a, attempt: 2}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: a cancel without a number closes it
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: canceled, task: a}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: it outlasts a second restart
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: controller_started}
    - {type: workflow_event, event_no: 4, event: started, task: a, attempt: 2}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 4}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: a finish after the restart does not make it a success
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: an ending without a start is passed over
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: only the first ending counts
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: failed, task: a, attempt: 1}
    - {type: workflow_event, event_no: 3, event: canceled, task: a, attempt: 1}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: failed, abandoned: false, superseded: false, started_event_no: 1, ended_event_no: 2}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: failed}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: an ending stamped before its start is passed over
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started, at: "2026-08-01T10:00:05Z"}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1, at: "2026-08-01T10:00:04Z"}
    - {type: workflow_event, event_no: 2, event: finished, task: a, attempt: 1, at: "2026-08-01T10:00:03Z"}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: an attempt that never reached an agent is passed over
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1, pre_agent: true}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 2, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 3, ended_event_no: 4}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: unless a reset supersedes it
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1, pre_agent: true}
    - {type: workflow_event, event_no: 2, event: failed, task: a, attempt: 1}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 1}
    - {type: task_state, task: a, status: running}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: failed, abandoned: false, superseded: true, started_event_no: 1, ended_event_no: 2}}
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 1, retries: 0, outcome: failed}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: a task with events and no state waits
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: failed, task: a, attempt: 1}
    - {type: completion_claim}
  expect:
    decision: wait
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: failed, abandoned: false, superseded: false, started_event_no: 1, ended_event_no: 2}}
      - {code: task-without-state, effect: wait, subject: a}

- name: an old ledger gains only its abandoned attempt
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2}
    - {type: attempt_record, event_no: 4, task: a, attempt: 2, outcome: succeeded}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: default, attempt: 1, outcome: canceled, abandoned: true, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 1}}

- name: the latest outcome goes by event number and not by row
  facts:
    - {type: attempt_record, event_no: 4, task: a, attempt: 2, outcome: succeeded}
    - {type: attempt_record, event_no: 3, task: a, attempt: 1, outcome: canceled}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 1}}

- name: between runs the later row is the latest
  facts:
    - {type: attempt_record, event_no: 90, task: a, attempt: 1, outcome: failed, run: w1}
    - {type: attempt_record, event_no: 2, task: a, attempt: 1, outcome: succeeded, run: w2}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 1}}

- name: tasks that end differently are mixed
  facts:
    - {type: workflow_event, event_no: 0, event: controller_started}
    - {type: workflow_event, event_no: 1, event: started, task: n-0, attempt: 1}
    - {type: workflow_event, event_no: 2, event: started, task: n-1, attempt: 1}
    - {type: workflow_event, event_no: 3, event: finished, task: n-0, attempt: 1}
    - {type: workflow_event, event_no: 4, event: failed, task: n-1, attempt: 1}
    - {type: task_state, task: n-0, status: succeeded, node: "n"}
    - {type: task_state, task: n-1, status: failed, node: "n", workflow_state: failed}
  expect:
    decision: block
    findings:
      - {code: attempt-recorded, effect: note, subject: n-0, data: {run: default, attempt: 1, outcome: succeeded, abandoned: false, superseded: false, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: n-1, data: {run: default, attempt: 1, outcome: failed, abandoned: false, superseded: false, started_event_no: 2, ended_event_no: 4}}
      - {code: node-failed, effect: block, subject: "n", data: {status: failed, attempts: 2, retries: 0, outcome: mixed}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a failed task that was cancelled is canceled
  facts:
    - {type: task_state, task: a, status: failed, workflow_state: cancelled}
  expect:
    decision: block
    findings:
      - {code: node-canceled, effect: block, subject: a, data: {status: canceled, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 1, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a failed task with no workflow state is failed
  facts:
    - {type: task_state, task: a, status: failed}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: a, data: {status: failed, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a fan-out with every failed task cancelled is canceled
  facts:
    - {type: task_state, task: n-0, status: failed, node: "n", workflow_state: cancelled}
    - {type: task_state, task: n-1, status: failed, node: "n", workflow_state: cancelled}
    - {type: task_state, task: n-2, status: succeeded, node: "n", workflow_state: finished}
  expect:
    decision: block
    findings:
      - {code: node-canceled, effect: block, subject: "n", data: {status: canceled, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 1, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: one real failure keeps a fan-out failed
  facts:
    - {type: task_state, task: n-0, status: failed, node: "n", workflow_state: cancelled}
    - {type: task_state, task: n-1, status: failed, node: "n", workflow_state: failed}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: "n", data: {status: failed, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a failed task without evidence does not disappear
  facts:
    - {type: task_state, task: n-0, status: failed, node: "n", workflow_state: cancelled}
    - {type: task_state, task: n-1, status: failed, node: "n"}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: "n", data: {status: failed, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a timeout outranks a cancel
  facts:
    - {type: task_state, task: n-0, status: failed, node: "n", workflow_state: cancelled}
    - {type: task_state, task: n-1, status: timed-out, node: "n"}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: "n", data: {status: timed_out, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 1, failed: 0, canceled: 0, running: 0, pending: 0, skipped: 0, succeeded: 0}}

- name: a running node waits
  facts:
    - {type: task_state, task: n-0, status: succeeded, node: "n"}
    - {type: task_state, task: n-1, status: running, node: "n"}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: "n", data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 1, pending: 0, skipped: 0, succeeded: 0}}

- name: a skipped task does not finish a node with one pending
  facts:
    - {type: task_state, task: n-0, status: skipped, node: "n"}
    - {type: task_state, task: n-1, status: pending, node: "n"}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: "n", data: {status: pending, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 0, canceled: 0, running: 0, pending: 1, skipped: 0, succeeded: 0}}

- name: a failure outranks waiting
  facts:
    - {type: task_state, task: a, status: failed}
    - {type: task_state, task: b, status: pending}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: a, data: {status: failed, attempts: 0, retries: 0, outcome: null}}
      - {code: node-unfinished, effect: wait, subject: b, data: {status: pending, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {timed_out: 0, failed: 1, canceled: 0, running: 0, pending: 1, skipped: 0, succeeded: 0}}

- name: a restart of another run abandons nothing
  facts:
    - {type: workflow_event, run: r1, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, run: r1, event_no: 3, event: finished, task: a, attempt: 1}
    - {type: workflow_event, run: r2, event_no: 2, event: controller_started}
    - {type: workflow_event, run: r2, event_no: 3, event: pending, task: a}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: r1, attempt: 1, outcome: succeeded, started_event_no: 1, ended_event_no: 3}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: a repeated start replaces the first
  facts:
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 3, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 1, outcome: succeeded, started_event_no: 2, ended_event_no: 3}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: a start without an attempt number is no attempt
  facts:
    - {type: workflow_event, event_no: 1, event: started, task: a}
    - {type: workflow_event, event_no: 2, event: finished, task: a}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: an attempt that ended before the restart is not abandoned
  facts:
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: failed, task: a, attempt: 1}
    - {type: workflow_event, event_no: 3, event: controller_started}
    - {type: workflow_event, event_no: 4, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 5, event: finished, task: a, attempt: 2}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 1, outcome: failed, started_event_no: 1, ended_event_no: 2}}
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 2, outcome: succeeded, started_event_no: 4, ended_event_no: 5}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: each run closes its own abandoned attempt
  facts:
    - {type: workflow_event, run: r1, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, run: r1, event_no: 2, event: controller_started}
    - {type: workflow_event, run: r1, event_no: 3, event: canceled, task: a}
    - {type: workflow_event, run: r2, event_no: 1, event: started, task: b, attempt: 1}
    - {type: workflow_event, run: r2, event_no: 3, event: finished, task: b, attempt: 1}
    - {type: task_state, task: a, status: failed, workflow_state: canceled}
    - {type: task_state, task: b, status: succeeded}
  expect:
    decision: block
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: r1, attempt: 1, outcome: canceled, abandoned: true, started_event_no: 1, ended_event_no: 3}}
      - {code: attempt-recorded, effect: note, subject: b, data: {run: r2, attempt: 1, outcome: succeeded, started_event_no: 1, ended_event_no: 3}}
      - {code: node-canceled, effect: block, subject: a, data: {status: canceled, attempts: 1, retries: 0, outcome: canceled}}
      - {code: node-finished, effect: note, subject: b, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {canceled: 1, succeeded: 1}}

- name: an ending stamped at its start counts
  facts:
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1, at: "2026-08-01T10:00:00Z"}
    - {type: workflow_event, event_no: 2, event: finished, task: a, attempt: 1, at: "2026-08-01T10:00:00Z"}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 1, outcome: succeeded, started_event_no: 1, ended_event_no: 2}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: an attempt with only one of its times counts
  facts:
    - {type: workflow_event, event_no: 1, event: started, task: a, attempt: 1, at: "2026-08-01T10:00:00Z"}
    - {type: workflow_event, event_no: 2, event: failed, task: a, attempt: 1}
    - {type: workflow_event, event_no: 3, event: started, task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: finished, task: a, attempt: 2, at: "2026-08-01T10:05:00Z"}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 1, outcome: failed, started_event_no: 1, ended_event_no: 2}}
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 2, outcome: succeeded, started_event_no: 3, ended_event_no: 4}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: another run's record does not stand for this attempt
  facts:
    - {type: attempt_record, run: r1, event_no: 2, task: a, attempt: 1, outcome: failed}
    - {type: workflow_event, run: r2, event_no: 1, event: started, task: a, attempt: 1}
    - {type: workflow_event, run: r2, event_no: 2, event: finished, task: a, attempt: 1}
    - {type: task_state, task: a, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {run: r2, attempt: 1, outcome: succeeded, started_event_no: 1, ended_event_no: 2}}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: another run's event number does not choose the latest attempt
  facts:
    - {type: attempt_record, run: r1, event_no: 5, task: a, attempt: 2, outcome: succeeded}
    - {type: attempt_record, run: r1, event_no: 2, task: a, attempt: 1, outcome: failed}
    - {type: attempt_record, run: r2, event_no: 2, task: b, attempt: 1, outcome: succeeded}
    - {type: task_state, task: a, status: succeeded}
    - {type: task_state, task: b, status: succeeded}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 2, retries: 1, outcome: succeeded}}
      - {code: node-finished, effect: note, subject: b, data: {status: succeeded, attempts: 1, retries: 0, outcome: succeeded}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 2}}

- name: only a failed task can stand as canceled
  facts:
    - {type: task_state, task: a, status: running, workflow_state: canceled}
  expect:
    decision: wait
    findings:
      - {code: node-unfinished, effect: wait, subject: a, data: {status: running, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {running: 1}}

- name: a skipped node is finished
  facts:
    - {type: task_state, task: a, status: skipped}
  expect:
    decision: allow
    findings:
      - {code: node-finished, effect: note, subject: a, data: {status: skipped, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {skipped: 1}}

- name: a node cites the state that decides it
  facts:
    - {type: task_state, task: a1, status: failed, node: a}
    - {type: task_state, task: a2, status: succeeded, node: a}
    - {type: task_state, task: b, status: failed}
  expect:
    decision: block
    findings:
      - {code: node-failed, effect: block, subject: a, data: {status: failed, attempts: 0, retries: 0, outcome: null}, cites: 1}
      - {code: node-failed, effect: block, subject: b, data: {status: failed, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {failed: 2}}

- name: one task's state does not stand for another's
  facts:
    - {type: task_state, task: a, status: succeeded}
    - {type: workflow_event, event_no: 1, event: pending, task: b}
    - {type: attempt_record, event_no: 2, task: c, attempt: 1, outcome: failed}
  expect:
    decision: wait
    findings:
      - {code: task-without-state, effect: wait, subject: b}
      - {code: task-without-state, effect: wait, subject: c}
      - {code: node-finished, effect: note, subject: a, data: {status: succeeded, attempts: 0, retries: 0, outcome: null}}
      - {code: node-totals, effect: note, subject: all, data: {succeeded: 1}}

- name: an optional task may fail
  facts:
    - {type: task_state, task: a, node: n, status: failed, optional: true}
  expect:
    decision: allow
    findings:
      - {code: failure-tolerated, effect: note, subject: n, data: {task: a}}
      - {code: node-totals, effect: note, subject: all, data: {failed: 1}}

- name: or be canceled
  facts:
    - {type: task_state, task: a, node: n, status: failed, workflow_state: canceled, optional: true}
  expect:
    decision: allow
    findings:
      - {code: failure-tolerated, effect: note, subject: n, data: {task: a}}
      - {code: node-totals, effect: note, subject: all, data: {canceled: 1}}

- name: a tolerated failure does not hide a task that is still running
  facts:
    - {type: task_state, task: a, node: n, status: timed_out, optional: true}
    - {type: task_state, task: b, node: n, status: running, optional: true}
  expect:
    decision: wait
    findings:
      - {code: failure-tolerated, effect: note, subject: n, data: {task: a}}
      - {code: node-unfinished, effect: wait, subject: n}
      - {code: node-totals, effect: note, subject: all, data: {running: 1}}

- name: nor the failure of a required task
  facts:
    - {type: task_state, task: a, node: n, status: failed, optional: true}
    - {type: task_state, task: b, node: n, status: failed}
  expect:
    decision: block
    findings:
      - {code: failure-tolerated, effect: note, subject: n, data: {task: a}}
      - {code: node-failed, effect: block, subject: n}
      - {code: node-totals, effect: note, subject: all, data: {failed: 1}}

- name: a recorded attempt has its times and its cause
  facts:
    - {type: workflow_event, event_no: 1, event: started, at: "2026-08-01T10:01:00Z", task: a, attempt: 1}
    - {type: workflow_event, event_no: 2, event: controller_started, at: "2026-08-01T10:02:00Z"}
    - {type: workflow_event, event_no: 3, event: started, at: "2026-08-01T10:03:00Z", task: a, attempt: 2}
    - {type: workflow_event, event_no: 4, event: failed, at: "2026-08-01T10:04:00Z", task: a, attempt: 2, cause: no disk}
    - {type: task_state, task: a, node: n, status: failed}
  expect:
    decision: block
    findings:
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 1, cause: "abandoned: the controller restarted"}}
      - {code: attempt-recorded, effect: note, subject: a, data: {attempt: 2, started_at: "2026-08-01T10:03:00Z", ended_at: "2026-08-01T10:04:00Z", cause: no disk}}
      - {code: node-failed, effect: block, subject: n}
      - {code: node-totals, effect: note, subject: all, data: {failed: 1}}
