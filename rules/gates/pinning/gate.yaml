format: 2
summary: A session's result is read from the file that it owes, not from whichever is newest.
applies_to: [session]
owns:
  Session.cwd: Both the spec and the artifacts are resolved against it.
  Session.waitsAt: It makes an artifact a candidate, and a result a right end.
  SessionEnd.outcome: Each outcome has a rule of its own.
  Artifact.modifiedAt: It shows which artifacts were written during the session, and which of them is newest.
  Artifact.status: It makes an artifact a candidate, and each status of a result has its own finding.
  Artifact.summaryStatus: It can contradict the status, whichever that is.
  Artifact.owed: One that is owed makes those that are not foreign.
  Artifact.marked: It makes an artifact a candidate, and ranks it in a scan.
  Artifact.location: Task and shared artifacts are chosen by different rules.
single_owner: [Session.prompt]
