# What held for every gate of format 1, as released. Stored packs rely on it, so it never changes.
single_owner: [SuiteRun.scope, Session.prompt, PaneLog.bytes, BuildCycle.revision, TaskState.workflowState, File.records]
unowned: [SuiteRun.skipped, SessionEnd.at, BuildError.line, BuildError.message,
          Waiver.code, Waiver.subject, Waiver.by, Waiver.reason]
fact_types: [CompletionClaim, Waiver, Workspace, SuiteRun, Session, Artifact, HookEvent, PaneLog, SessionEnd, BuildCycle,
             Rollback, WorkflowEvent, AttemptRecord, TaskState, Step, StepStart, StepResult, StepScore, File]
limits:
  - field: SuiteRun.scope
    per: suite
    max_distinct: 2000
    unit: distinct scopes of one suite
    fix: give unrelated tests their own suite names, or start a new journal
