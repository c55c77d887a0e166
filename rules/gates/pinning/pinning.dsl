[when]facts name a session that was never launched =
    groupby(Mentioned($id : session, $seq : seq); $session : $id; $mentions : positions($seq))
[when]- which is advisory = advisory == true
[when]a later session supersedes it = $successor : latest Session(supersedes == $session, seq > $launch.seq)
[when]the session has no end = not SessionEnd(session == $session, seq > $launch.seq)
[when]the session has an end = $ending : SessionEnd(session == $session, seq > $launch.seq)
[when]- which was an interruption = outcome == Ending.INTERRUPTED
[when]an ended session owes a result = Ended($session : session, $launch : launch, $ending : ending)
[when]the session has a spec = Spec(session == $session, $spec : path)
[when]an artifact is foreign = Foreign($artifact : artifact, $session : artifact.session, $path : path, $reason : reason)
[when]its session has ended = Ended(session == $session, $launch : launch, $ending : ending)
[when]the scan is a tie = $tie : Tie(session == $session)
[when]the session has no result = not Chosen(session == $session)
[when]the result is blocked = Blocked(session == $session)
[when]the result is unfinished = Unfinished(session == $session, $contradiction : contradiction)
[when]the result waits for a person = Paused(session == $session)
[when]another gate disputes the result = exists Disputed(session == $session)

[then]conclude that the session has ended = insert(new Ended($session, $launch.seq, $ending.seq));
