format: 2
summary: Attempts that a crash abandoned are counted, and a canceled node is not a failed one.
applies_to: [workflow_event, attempt_record, task_state]
owns:
  WorkflowEvent.event: Starts, endings and restarts of the controller each have a rule of their own.
  TaskState.status: It is a task's standing, except where a failed task was canceled.
single_owner: [TaskState.workflowState]
