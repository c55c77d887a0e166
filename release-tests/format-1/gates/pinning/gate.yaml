summary: A session's result is read from the file that it owes, not from whichever is newest.
applies_to: [session]
owns:
  Session.cwd: Both the spec and the artifacts are resolved against it.
  SessionEnd.outcome: Each outcome has a rule of its own.
  Artifact.modifiedAt: It shows which artifacts are fresh, and which of them is newest.
  Artifact.status: It makes an artifact a candidate, and each status of a result has its own finding.
  Artifact.marked: It makes an artifact a candidate, and ranks it in a scan.
  Artifact.location: Task and shared artifacts are chosen by different rules.
