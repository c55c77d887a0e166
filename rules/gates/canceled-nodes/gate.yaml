summary: Attempts that a crash abandoned are counted, and a canceled node is not a failed one.
applies_to: [workflow_event, attempt_record, task_state]
owns:
  WorkflowEvent.event: Starts, endings and restarts of the controller each have a rule of their own.
  WorkflowEvent.at: It drops an attempt that ends before it starts, and gives the others their times.
  TaskState.status: It is a task's standing, except where a failed task was canceled.
