"""Written by clients/generate.py from docs/schemas. Do not edit."""

from typing import Any, Literal, NotRequired, TypedDict


class CompletionClaim(TypedDict):
    """The run says that all its work is done."""

    type: Literal["completion_claim"]
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Waiver(TypedDict):
    """A person accepts a finding, on the evidence before this fact."""

    type: Literal["waiver"]
    code: str
    """The finding's code, or a gate's id for all its codes."""
    subject: str
    """The finding's subject."""
    by: str
    """Who accepts it."""
    reason: str
    """Why."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Workspace(TypedDict):
    """The files as they are now."""

    type: Literal["workspace"]
    revision: str
    """A hash of their content."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class SuiteRun(TypedDict):
    """One run of a test suite."""

    type: Literal["suite_run"]
    suite: NotRequired[str]
    """The name of the suite."""
    purpose: NotRequired[Literal["declared", "baseline", "clean_clone", "revert_check"]]
    """Why it was run."""
    ran: NotRequired[bool]
    """False if the tests never started."""
    exit_code: NotRequired[int]
    """The exit code of the command."""
    scope: NotRequired[list[str]]
    """The filters that narrowed it: more entries, fewer tests."""
    revision: NotRequired[str]
    """The revision of the workspace that it tested."""
    passed: NotRequired[int]
    """How many tests passed; by default, the length of their list."""
    failed: NotRequired[int]
    """How many tests failed; by default, the length of their list."""
    skipped: NotRequired[int]
    """How many tests were skipped."""
    passed_tests: NotRequired[list[str]]
    """The ids of the tests that passed."""
    failed_tests: NotRequired[list[str]]
    """The ids of the tests that failed."""
    command: NotRequired[str]
    """What to type to run it again."""
    selection: NotRequired[str]
    """What narrowed it, as it was typed."""
    ended: NotRequired[Literal["finished", "stopped_early", "interrupted", "crashed", "load_failed", "refused", "not_found", "not_started", "unseen", "unread"]]
    """How the command ended."""
    started_at: NotRequired[str]
    """When it began."""
    ended_at: NotRequired[str]
    """When it ended."""
    problems: NotRequired[list[str]]
    """The failures in `failed` that are no test's, such as a file that did not load."""
    empty_parts: NotRequired[int]
    """How many of the several suites that it started ran no test."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Session(TypedDict):
    """An agent session was launched. Launching an id again starts it afresh."""

    type: Literal["session"]
    session: str
    """Its id."""
    launched_at: str
    """When it was launched."""
    prompt: NotRequired[str]
    """What it was told."""
    spec: NotRequired[str]
    """The path of the file that it owes."""
    label: NotRequired[str]
    """The name of a side job, which is not bound to the spec."""
    story: NotRequired[str]
    """The story that it works on."""
    cwd: NotRequired[str]
    """The folder that its relative paths start from."""
    supersedes: NotRequired[str]
    """The id of an earlier session that it takes over from."""
    advisory: NotRequired[bool]
    """Whether the work goes on however this session ends."""
    waits_at: NotRequired[str]
    """A status with which it may rightly end, to wait for a person."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Artifact(TypedDict):
    """A file that could be a session's result."""

    type: Literal["artifact"]
    session: str
    """The session that it could belong to."""
    path: str
    """Where it lies."""
    modified_at: str
    """When it was last written."""
    status: str
    """The status that it states, such as done or blocked."""
    marked: NotRequired[bool]
    """Whether it has the marker of a result."""
    location: NotRequired[Literal["shared", "task"]]
    """Who can write there."""
    story: NotRequired[str]
    """The story that it is about."""
    summary_status: NotRequired[str]
    """The status that its closing summary states, if it states two."""
    unchanged: NotRequired[bool]
    """Whether its content is as it was at the launch."""
    unread: NotRequired[bool]
    """Whether the run's own record says that it was not read as the result."""
    owed: NotRequired[bool]
    """Whether it is named for the session or its story."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class HookEvent(TypedDict):
    """A session's agent host fired a hook."""

    type: Literal["hook_event"]
    session: str
    """The session that it belongs to."""
    event: str
    """The hook's name, such as Stop."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class PaneLog(TypedDict):
    """The size of a session's terminal log."""

    type: Literal["pane_log"]
    session: str
    """The session that it belongs to."""
    bytes: int
    """Its size; 0 for a log that was created and never written."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class SessionEnd(TypedDict):
    """A session is over."""

    type: Literal["session_end"]
    session: str
    """The session that ended."""
    outcome: Literal["stopped", "crashed", "killed", "interrupted"]
    """How it ended."""
    at: NotRequired[str]
    """When it ended."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class BuildError(TypedDict):
    key: NotRequired[str]
    """What tells it from other errors, where it lacks a rule or a file."""
    rule: NotRequired[str]
    """The rule or error code."""
    file: NotRequired[str]
    """The file that it is in."""
    line: NotRequired[int]
    """The line that it is on."""
    message: NotRequired[str]
    """What the tool said."""
    phase: NotRequired[int]
    """The stage of the check that gave it."""
    completion: NotRequired[bool]
    """Whether it means that code is still to be added."""


class BuildCycle(TypedDict):
    """One run of a compiler or linter in an edit loop."""

    type: Literal["build_cycle"]
    drive: NotRequired[str]
    """The loop that it belongs to."""
    revision: NotRequired[str]
    """The revision of the workspace that it checked."""
    errors: list[BuildError]
    """What it reported; none for a green cycle."""
    restart: NotRequired[bool]
    """Whether the drive starts afresh here, as after a new instruction."""
    scope: NotRequired[list[str]]
    """The filters that narrowed it: more entries, fewer checks."""
    command: NotRequired[str]
    """What to type to run it again."""
    selection: NotRequired[str]
    """What narrowed it, as it was typed."""
    ended: NotRequired[Literal["finished", "stopped_early", "interrupted", "crashed", "load_failed", "refused", "not_found", "not_started", "unseen", "unread"]]
    """How the command ended."""
    started_at: NotRequired[str]
    """When it began."""
    ended_at: NotRequired[str]
    """When it ended."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Rollback(TypedDict):
    """An edit loop went back to its checkpoint."""

    type: Literal["rollback"]
    drive: NotRequired[str]
    """The loop that went back."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class WorkflowEvent(TypedDict):
    """One entry of a workflow engine's event log."""

    type: Literal["workflow_event"]
    run: NotRequired[str]
    """The run of the workflow."""
    event_no: int
    """Its place among the events of the run."""
    event: Literal["controller_started", "started", "finished", "failed", "timed_out", "canceled", "skipped", "pending", "retrying"]
    """What happened."""
    task: NotRequired[str]
    """The task that it happened to; required except when the controller starts."""
    attempt: NotRequired[int]
    """The number of the attempt."""
    at: NotRequired[str]
    """When it happened."""
    pre_agent: NotRequired[bool]
    """Whether the attempt never reached an agent."""
    cause: NotRequired[str]
    """Why the attempt failed or was canceled."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class AttemptRecord(TypedDict):
    """An attempt that the orchestrator has already recorded."""

    type: Literal["attempt_record"]
    run: NotRequired[str]
    """The run of the workflow."""
    event_no: int
    """The number of the event that closed it."""
    task: str
    """The task that was attempted."""
    attempt: int
    """The number of the attempt."""
    outcome: Literal["succeeded", "failed", "timed_out", "canceled"]
    """How it ended."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class TaskState(TypedDict):
    """Where a task stands now."""

    type: Literal["task_state"]
    task: str
    """Its id."""
    node: NotRequired[str]
    """The node that it is part of; by default, the task itself."""
    status: Literal["pending", "running", "succeeded", "failed", "timed_out", "skipped"]
    """Its status."""
    workflow_state: NotRequired[str]
    """The workflow engine's own word for its state."""
    optional: NotRequired[bool]
    """Whether the work goes on if this task fails."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Step(TypedDict):
    """A step of a plan, declared before it runs."""

    type: Literal["step"]
    step: str
    """Its id."""
    outputs: NotRequired[list[str]]
    """The paths that it owes; one that ends in a separator is a directory."""
    depends_on: NotRequired[list[str]]
    """The steps that it needs."""
    max_attempts: NotRequired[int]
    """How often it may be tried."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class StepStart(TypedDict):
    """A step asks to start."""

    type: Literal["step_start"]
    step: str
    """Its id."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class StepResult(TypedDict):
    """A step says that it is done."""

    type: Literal["step_result"]
    step: str
    """Its id."""
    attempt: NotRequired[int]
    """Which attempt this was."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class StepScore(TypedDict):
    """The score of one attempt at a step."""

    type: Literal["step_score"]
    step: str
    """The step that was scored."""
    attempt: int
    """The attempt that was scored."""
    rubric: str
    """The id of the rubric that gave the score."""
    score: float
    """The score; higher is better."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class File(TypedDict):
    """A file in the workspace."""

    type: Literal["file"]
    path: str
    """Where it lies."""
    exists: NotRequired[bool]
    """False if it is not there."""
    bytes: NotRequired[int]
    """Its size; required if it exists."""
    records: NotRequired[int]
    """How many records it has, without headers and comments."""
    lines: NotRequired[int]
    """How many lines it has, without blanks, headings and stand-ins."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class Containment(TypedDict):
    """One selection contains another, though their scopes do not show it."""

    type: Literal["containment"]
    outer: list[str]
    """The scope of the selection that contains the other."""
    inner: list[str]
    """The scope of the selection that is contained."""
    part: NotRequired[int]
    """Which part of the inner selection is contained, from 1."""
    parts: NotRequired[int]
    """How many parts the inner selection has, such as one for each file."""
    code_only: NotRequired[bool]
    """True if the outer one loads all the inner one's code, but may leave out some of its tests."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class RunUnderWay(TypedDict):
    """A test or build command has started, and has not ended."""

    type: Literal["run_under_way"]
    command: str
    """The command."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class ChangeBase(TypedDict):
    """The files were compared with an earlier state, and the `file_change` facts are all that differs."""

    type: Literal["change_base"]
    name: str
    """The earlier state in words, such as `the start of ticket-7` or `origin/main`."""
    overruled: NotRequired[list[str]]
    """The changed files of the config and the gates, of which the earlier versions are in force."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class FileChange(TypedDict):
    """A file differs from the base of the change."""

    type: Literal["file_change"]
    path: str
    """Its path in the project, with `/`."""
    status: Literal["added", "modified", "renamed", "deleted"]
    """What became of it."""
    renamed_from: NotRequired[str]
    """The path that it had."""
    kind: Literal["source", "test", "test_config", "ci", "docs", "data", "by_product"]
    """What it is for."""
    cosmetic: NotRequired[bool]
    """True if only comments or white space changed."""
    ignored: NotRequired[bool]
    """True if the revision leaves it out."""
    unread: NotRequired[str]
    """Why its text was not compared, such as `it is binary`."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class TestEdit(TypedDict):
    """The change did something to a test."""

    type: Literal["test_edit"]
    path: str
    """The file; for a removed or moved test, the one that held it."""
    line: int
    """The line; for what is gone, the line that it had."""
    action: Literal["added", "removed", "moved", "skipped", "focused", "expected_to_fail", "assertion_changed", "assertion_removed"]
    """What was done."""
    test: NotRequired[str]
    """The test's own name, the former one if it has changed. None for a snapshot or a helper."""
    groups: NotRequired[list[str]]
    """The classes or blocks around the test, the outermost first."""
    before: NotRequired[str]
    """The text that was there."""
    after: NotRequired[str]
    """The text that is there now; for a moved test, its file and name."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class CheckEdit(TypedDict):
    """The change made a check easier to pass."""

    type: Literal["check_edit"]
    path: str
    """The file."""
    line: int
    """The line; for what is gone, the line that it had."""
    action: Literal["suppressed", "limit_loosened", "switched_off", "test_command_removed"]
    """What was done."""
    before: NotRequired[str]
    """The text that was there."""
    after: NotRequired[str]
    """The text that is there now."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class PastRevision(TypedDict):
    """How a revision that was tested differs from the files before and after it."""

    type: Literal["past_revision"]
    revision: str
    """The revision."""
    changed_before: NotRequired[list[str]]
    """The files that the work had already changed by then."""
    changed_after: NotRequired[list[str]]
    """The files that have changed since."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class RequiredCheck(TypedDict):
    """A check that a change to some paths owes."""

    type: Literal["required_check"]
    name: str
    """Its name in the config."""
    command: str
    """What runs it."""
    parts: NotRequired[int]
    """How many test or build commands that holds."""
    full: NotRequired[bool]
    """True if a run of only a part of it is not enough."""
    files: NotRequired[list[str]]
    """The files under its paths, among those that `file_change` and `past_revision` facts name."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class CheckMatch(TypedDict):
    """A command selects some or all of what one command of a required check does."""

    type: Literal["check_match"]
    check: str
    """The check's name."""
    part: NotRequired[int]
    """Which of its commands, from 1."""
    command: str
    """The `command` of a run or a build."""
    whole: NotRequired[bool]
    """True if it selects all that this one does."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class ProtectedFile(TypedDict):
    """The change touches a file that needs a person's approval."""

    type: Literal["protected_file"]
    path: str
    """Its path in the project."""
    content: str
    """A hash of what it holds now, or `deleted`."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class FileApproval(TypedDict):
    """A person accepts one content of a protected file."""

    type: Literal["file_approval"]
    path: str
    """Its path in the project."""
    content: str
    """A hash of what it held, or `deleted`."""
    by: str
    """Who accepts it."""
    reason: NotRequired[str]
    """Why."""
    ref: NotRequired[str]
    """A path or URL of the retained evidence."""
    meta: NotRequired[dict[str, Any]]
    """Whatever the writer wants to keep."""


class VerdictFacts(TypedDict):
    count: int
    digest: str
    """Of the facts as JSON Lines."""


class FindingWaived(TypedDict):
    by: str
    reason: str


class Citation(TypedDict):
    seq: int
    """The fact's position, from 1."""
    type: str
    source: NotRequired[str]
    """Where it was read, such as run.jsonl:3."""
    ref: NotRequired[str]


class Finding(TypedDict):
    gate: str
    """A gate's id, or engine."""
    rule: str
    code: str
    effect: Literal["note", "steer", "wait", "block", "escalate"]
    would: NotRequired[Literal["note", "steer", "wait", "block", "escalate"]]
    """Its effect, were it not waived or its gate set to warn."""
    waived: NotRequired[FindingWaived]
    subject: str
    message: str
    remedy: str
    data: dict[str, Any]
    """Values for programs, which differ by code."""
    evidence: list[Citation]


class Verdict(TypedDict):
    """What Gatewright decided, and why."""

    input: NotRequired[str]
    """What was judged. Only check --each gives it."""
    format: Literal[1]
    decision: Literal["allow", "wait", "block", "escalate"]
    subject: NotRequired[str]
    """The subject whose findings alone were counted, if one was named."""
    engine: str
    """The version of Gatewright."""
    rules: str
    """Of every rule file and setting in force."""
    settings: dict[str, Any]
    """The settings that are not at their defaults."""
    facts: VerdictFacts
    gates: dict[str, Literal["applied", "inert", "off"]]
    findings: list[Finding]
    """Strongest first."""


Fact = (
    CompletionClaim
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
    | FileApproval
)
