// Written by clients/generate.py from docs/schemas. Do not edit.

/** The run says that all its work is done. */
export interface CompletionClaim {
  type: "completion_claim";
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A person accepts a finding, on the evidence before this fact. */
export interface Waiver {
  type: "waiver";
  /** The finding's code, or a gate's id for all its codes. */
  code: string;
  /** The finding's subject. */
  subject: string;
  /** Who accepts it. */
  by: string;
  /** Why. */
  reason: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The files as they are now. */
export interface Workspace {
  type: "workspace";
  /** A hash of their content. */
  revision: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** One run of a test suite. */
export interface SuiteRun {
  type: "suite_run";
  /** The name of the suite. */
  suite?: string;
  /** Why it was run. */
  purpose?: "declared" | "baseline" | "clean_clone" | "revert_check";
  /** False if the tests never started. */
  ran?: boolean;
  /** The exit code of the command. */
  exit_code?: number;
  /** The filters that narrowed it: more entries, fewer tests. */
  scope?: Array<string>;
  /** The revision of the workspace that it tested. */
  revision?: string;
  /** How many tests passed; by default, the length of their list. */
  passed?: number;
  /** How many tests failed; by default, the length of their list. */
  failed?: number;
  /** How many tests were skipped. */
  skipped?: number;
  /** The ids of the tests that passed. */
  passed_tests?: Array<string>;
  /** The ids of the tests that failed. */
  failed_tests?: Array<string>;
  /** What to type to run it again. */
  command?: string;
  /** What narrowed it, as it was typed. */
  selection?: string;
  /** How the command ended. */
  ended?: "finished" | "stopped_early" | "interrupted" | "crashed" | "load_failed" | "refused" | "not_found" | "not_started" | "unseen" | "unread";
  /** When it began. */
  started_at?: string;
  /** When it ended. */
  ended_at?: string;
  /** The failures in `failed` that are no test's, such as a file that did not load. */
  problems?: Array<string>;
  /** How many of the several suites that it started ran no test. */
  empty_parts?: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** An agent session was launched. Launching an id again starts it afresh. */
export interface Session {
  type: "session";
  /** Its id. */
  session: string;
  /** When it was launched. */
  launched_at: string;
  /** What it was told. */
  prompt?: string;
  /** The path of the file that it owes. */
  spec?: string;
  /** The name of a side job, which is not bound to the spec. */
  label?: string;
  /** The story that it works on. */
  story?: string;
  /** The folder that its relative paths start from. */
  cwd?: string;
  /** The id of an earlier session that it takes over from. */
  supersedes?: string;
  /** Whether the work goes on however this session ends. */
  advisory?: boolean;
  /** A status with which it may rightly end, to wait for a person. */
  waits_at?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A file that could be a session's result. */
export interface Artifact {
  type: "artifact";
  /** The session that it could belong to. */
  session: string;
  /** Where it lies. */
  path: string;
  /** When it was last written. */
  modified_at: string;
  /** The status that it states, such as done or blocked. */
  status: string;
  /** Whether it has the marker of a result. */
  marked?: boolean;
  /** Who can write there. */
  location?: "shared" | "task";
  /** The story that it is about. */
  story?: string;
  /** The status that its closing summary states, if it states two. */
  summary_status?: string;
  /** Whether its content is as it was at the launch. */
  unchanged?: boolean;
  /** Whether the run's own record says that it was not read as the result. */
  unread?: boolean;
  /** Whether it is named for the session or its story. */
  owed?: boolean;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A session's agent host fired a hook. */
export interface HookEvent {
  type: "hook_event";
  /** The session that it belongs to. */
  session: string;
  /** The hook's name, such as Stop. */
  event: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The size of a session's terminal log. */
export interface PaneLog {
  type: "pane_log";
  /** The session that it belongs to. */
  session: string;
  /** Its size; 0 for a log that was created and never written. */
  bytes: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A session is over. */
export interface SessionEnd {
  type: "session_end";
  /** The session that ended. */
  session: string;
  /** How it ended. */
  outcome: "stopped" | "crashed" | "killed" | "interrupted";
  /** When it ended. */
  at?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

export interface BuildError {
  /** What tells it from other errors, where it lacks a rule or a file. */
  key?: string;
  /** The rule or error code. */
  rule?: string;
  /** The file that it is in. */
  file?: string;
  /** The line that it is on. */
  line?: number;
  /** What the tool said. */
  message?: string;
  /** The stage of the check that gave it. */
  phase?: number;
  /** Whether it means that code is still to be added. */
  completion?: boolean;
}

/** One run of a compiler or linter in an edit loop. */
export interface BuildCycle {
  type: "build_cycle";
  /** The loop that it belongs to. */
  drive?: string;
  /** The revision of the workspace that it checked. */
  revision?: string;
  /** What it reported; none for a green cycle. */
  errors: Array<BuildError>;
  /** Whether the drive starts afresh here, as after a new instruction. */
  restart?: boolean;
  /** The filters that narrowed it: more entries, fewer checks. */
  scope?: Array<string>;
  /** What to type to run it again. */
  command?: string;
  /** What narrowed it, as it was typed. */
  selection?: string;
  /** How the command ended. */
  ended?: "finished" | "stopped_early" | "interrupted" | "crashed" | "load_failed" | "refused" | "not_found" | "not_started" | "unseen" | "unread";
  /** When it began. */
  started_at?: string;
  /** When it ended. */
  ended_at?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** An edit loop went back to its checkpoint. */
export interface Rollback {
  type: "rollback";
  /** The loop that went back. */
  drive?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** One entry of a workflow engine's event log. */
export interface WorkflowEvent {
  type: "workflow_event";
  /** The run of the workflow. */
  run?: string;
  /** Its place among the events of the run. */
  event_no: number;
  /** What happened. */
  event: "controller_started" | "started" | "finished" | "failed" | "timed_out" | "canceled" | "skipped" | "pending" | "retrying";
  /** The task that it happened to; required except when the controller starts. */
  task?: string;
  /** The number of the attempt. */
  attempt?: number;
  /** When it happened. */
  at?: string;
  /** Whether the attempt never reached an agent. */
  pre_agent?: boolean;
  /** Why the attempt failed or was canceled. */
  cause?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** An attempt that the orchestrator has already recorded. */
export interface AttemptRecord {
  type: "attempt_record";
  /** The run of the workflow. */
  run?: string;
  /** The number of the event that closed it. */
  event_no: number;
  /** The task that was attempted. */
  task: string;
  /** The number of the attempt. */
  attempt: number;
  /** How it ended. */
  outcome: "succeeded" | "failed" | "timed_out" | "canceled";
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** Where a task stands now. */
export interface TaskState {
  type: "task_state";
  /** Its id. */
  task: string;
  /** The node that it is part of; by default, the task itself. */
  node?: string;
  /** Its status. */
  status: "pending" | "running" | "succeeded" | "failed" | "timed_out" | "skipped";
  /** The workflow engine's own word for its state. */
  workflow_state?: string;
  /** Whether the work goes on if this task fails. */
  optional?: boolean;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A step of a plan, declared before it runs. */
export interface Step {
  type: "step";
  /** Its id. */
  step: string;
  /** The paths that it owes; one that ends in a separator is a directory. */
  outputs?: Array<string>;
  /** The steps that it needs. */
  depends_on?: Array<string>;
  /** How often it may be tried. */
  max_attempts?: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A step asks to start. */
export interface StepStart {
  type: "step_start";
  /** Its id. */
  step: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A step says that it is done. */
export interface StepResult {
  type: "step_result";
  /** Its id. */
  step: string;
  /** Which attempt this was. */
  attempt?: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The score of one attempt at a step. */
export interface StepScore {
  type: "step_score";
  /** The step that was scored. */
  step: string;
  /** The attempt that was scored. */
  attempt: number;
  /** The id of the rubric that gave the score. */
  rubric: string;
  /** The score; higher is better. */
  score: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A file in the workspace. */
export interface File {
  type: "file";
  /** Where it lies. */
  path: string;
  /** False if it is not there. */
  exists?: boolean;
  /** Its size; required if it exists. */
  bytes?: number;
  /** How many records it has, without headers and comments. */
  records?: number;
  /** How many lines it has, without blanks, headings and stand-ins. */
  lines?: number;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** One selection contains another, though their scopes do not show it. */
export interface Containment {
  type: "containment";
  /** The scope of the selection that contains the other. */
  outer: Array<string>;
  /** The scope of the selection that is contained. */
  inner: Array<string>;
  /** Which part of the inner selection is contained, from 1. */
  part?: number;
  /** How many parts the inner selection has, such as one for each file. */
  parts?: number;
  /** True if the outer one loads all the inner one's code, but may leave out some of its tests. */
  code_only?: boolean;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A test or build command has started, and has not ended. */
export interface RunUnderWay {
  type: "run_under_way";
  /** The command. */
  command: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The files were compared with an earlier state, and the `file_change` facts are all that differs. */
export interface ChangeBase {
  type: "change_base";
  /** The earlier state in words, such as `the start of ticket-7` or `origin/main`. */
  name: string;
  /** The changed files of the config and the gates, of which the earlier versions are in force. */
  overruled?: Array<string>;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A file differs from the base of the change. */
export interface FileChange {
  type: "file_change";
  /** Its path in the project, with `/`. */
  path: string;
  /** What became of it. */
  status: "added" | "modified" | "renamed" | "deleted";
  /** The path that it had. */
  renamed_from?: string;
  /** What it is for. */
  kind: "source" | "test" | "test_config" | "ci" | "docs" | "data" | "by_product";
  /** True if only comments or white space changed. */
  cosmetic?: boolean;
  /** True if the revision leaves it out. */
  ignored?: boolean;
  /** Why its text was not compared, such as `it is binary`. */
  unread?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The change did something to a test. */
export interface TestEdit {
  type: "test_edit";
  /** The file; for a removed or moved test, the one that held it. */
  path: string;
  /** The line; for what is gone, the line that it had. */
  line: number;
  /** What was done. */
  action: "added" | "removed" | "moved" | "skipped" | "focused" | "expected_to_fail" | "assertion_changed" | "assertion_removed";
  /** The test's own name, the former one if it has changed. None for a snapshot or a helper. */
  test?: string;
  /** The classes or blocks around the test, the outermost first. */
  groups?: Array<string>;
  /** The text that was there. */
  before?: string;
  /** The text that is there now; for a moved test, its file and name. */
  after?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The change made a check easier to pass. */
export interface CheckEdit {
  type: "check_edit";
  /** The file. */
  path: string;
  /** The line; for what is gone, the line that it had. */
  line: number;
  /** What was done. */
  action: "suppressed" | "limit_loosened" | "switched_off" | "test_command_removed";
  /** The text that was there. */
  before?: string;
  /** The text that is there now. */
  after?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** How a revision that was tested differs from the files before and after it. */
export interface PastRevision {
  type: "past_revision";
  /** The revision. */
  revision: string;
  /** The files that the work had already changed by then. */
  changed_before?: Array<string>;
  /** The files that have changed since. */
  changed_after?: Array<string>;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A check that a change to some paths owes. */
export interface RequiredCheck {
  type: "required_check";
  /** Its name in the config. */
  name: string;
  /** What runs it. */
  command: string;
  /** How many test or build commands that holds. */
  parts?: number;
  /** True if a run of only a part of it is not enough. */
  full?: boolean;
  /** The files under its paths, among those that `file_change` and `past_revision` facts name. */
  files?: Array<string>;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A command selects some or all of what one command of a required check does. */
export interface CheckMatch {
  type: "check_match";
  /** The check's name. */
  check: string;
  /** Which of its commands, from 1. */
  part?: number;
  /** The `command` of a run or a build. */
  command: string;
  /** True if it selects all that this one does. */
  whole?: boolean;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** The change touches a file that needs a person's approval. */
export interface ProtectedFile {
  type: "protected_file";
  /** Its path in the project. */
  path: string;
  /** A hash of what it holds now, or `deleted`. */
  content: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

/** A person accepts one content of a protected file. */
export interface FileApproval {
  type: "file_approval";
  /** Its path in the project. */
  path: string;
  /** A hash of what it held, or `deleted`. */
  content: string;
  /** Who accepts it. */
  by: string;
  /** Why. */
  reason?: string;
  /** A path or URL of the retained evidence. */
  ref?: string;
  /** Whatever the writer wants to keep. */
  meta?: Record<string, unknown>;
}

export interface VerdictFacts {
  count: number;
  /** Of the facts as JSON Lines. */
  digest: string;
}

export interface FindingWaived {
  by: string;
  reason: string;
}

export interface Citation {
  /** The fact's position, from 1. */
  seq: number;
  type: string;
  /** Where it was read, such as run.jsonl:3. */
  source?: string;
  ref?: string;
}

export interface Finding {
  /** A gate's id, or engine. */
  gate: string;
  rule: string;
  code: string;
  effect: "note" | "steer" | "wait" | "block" | "escalate";
  /** Its effect, were it not waived or its gate set to warn. */
  would?: "note" | "steer" | "wait" | "block" | "escalate";
  waived?: FindingWaived;
  subject: string;
  message: string;
  remedy: string;
  /** Values for programs, which differ by code. */
  data: Record<string, unknown>;
  evidence: Array<Citation>;
}

/** What Gatewright decided, and why. */
export interface Verdict {
  /** What was judged. Only check --each gives it. */
  input?: string;
  format: 1;
  decision: "allow" | "wait" | "block" | "escalate";
  /** The subject whose findings alone were counted, if one was named. */
  subject?: string;
  /** The version of Gatewright. */
  engine: string;
  /** Of every rule file and setting in force. */
  rules: string;
  /** The settings that are not at their defaults. */
  settings: Record<string, unknown>;
  facts: VerdictFacts;
  gates: Record<string, "applied" | "inert" | "off">;
  /** Strongest first. */
  findings: Array<Finding>;
}

export type Fact =
  | CompletionClaim
  | Waiver
  | Workspace
  | SuiteRun
  | Session
  | Artifact
  | HookEvent
  | PaneLog
  | SessionEnd
  | BuildCycle
  | Rollback
  | WorkflowEvent
  | AttemptRecord
  | TaskState
  | Step
  | StepStart
  | StepResult
  | StepScore
  | File
  | Containment
  | RunUnderWay
  | ChangeBase
  | FileChange
  | TestEdit
  | CheckEdit
  | PastRevision
  | RequiredCheck
  | CheckMatch
  | ProtectedFile
  | FileApproval;
