[when]a session died with a shared result and no turn finished =
    Doubtful($session : session, $launch : launch, $ending : ending, $outcome : outcome,
             $result : result.artifact, $path : result.path, $via : result.via)
[when]the session has no log = not PaneLog(session == $session, seq > $launch)

[then]dispute the result = insert(new Disputed($session));
