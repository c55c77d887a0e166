# The sentences of gates in format 1, as released. Gates in format 2 have those of vocabulary.dsl.
#
# A sentence with "a suite" (or session, drive, node, step) picks one, and those with "the suite" speak of that one.
# The comment above each group lists the names that its sentences give, for `report`, `cite` and messages.
# They read only keys and the built-in gates' conclusions, so they need no @owns.

# Settings: the name that you choose.
[when]the {name:\w+} is the setting {setting:\S+} = Setting(name == "{setting}", ${name} : number)
[when]the setting {setting:\S+} is on = Setting(name == "{setting}", flag == true)
[when]the setting {setting:\S+} is off = Setting(name == "{setting}", flag == false)

# Claims: claim.
[when]completion is claimed = accumulate(CompletionClaim($claimed : seq); $claim : max($claimed))
[when]completion is not claimed = not CompletionClaim()

# Suites: suite, pass, failure, runs.
[when]a suite has run = gates.test_evidence.Suite($suite : suite)
[when]a suite has passed = gates.test_evidence.LatestPass($suite : suite, $pass : run.seq)
[when]the suite has passed = gates.test_evidence.LatestPass(suite == $suite, $pass : run.seq)
[when]the suite has never passed = not gates.test_evidence.LatestPass(suite == $suite)
[when]the suite "{name}" has never passed = not gates.test_evidence.LatestPass(suite == "{name}")
[when]a failure of the suite stands = gates.shadowing.Standing(suite == $suite, $failure : seq)
[when]no failure of the suite stands = not gates.shadowing.Standing(suite == $suite)
[when]the suite has run more than {count:\d+} times =
    accumulate(gates.test_evidence.DeclaredRun(suite == $suite); $runs : count(); $runs > {count})

# Sessions: session, ending, path, result, log.
[when]a session has ended = gates.pinning.Ended($session : session, $ending : ending)
[when]the session died = gates.pinning.Died(session == $session)
[when]the session is pinned to its spec = gates.pinning.Pinned(session == $session)
[when]the session is not pinned to a spec = not gates.pinning.Pinned(session == $session)
[when]the session's result says done =
    gates.pinning.Done(session == $session, $path : result.path, $result : result.artifact)
[when]the session's result was found by a scan = gates.pinning.Chosen(session == $session, via == "scan")
[when]the session's log shows no work = gates.proof_of_work.Silent(session == $session, $log : log)

# Drives: drive, cycle, errors, rollbacks.
[when]a drive has errors = gates.near_green.Drive($drive : drive, $cycle : latest.seq, $errors : latest.count)
[when]the drive has more than {count:\d+} errors = gates.near_green.Drive(drive == $drive, latest.count > {count})
[when]the drive's errors are rotating = gates.near_green.Rotating(drive == $drive)
[when]the drive was rolled back more than {count:\d+} times =
    accumulate(Rollback(drive == $drive); $rollbacks : count(); $rollbacks > {count})

# Nodes: node, status, retries, states.
[when]a node has a status =
    gates.canceled_nodes.Node($node : node, $status : status, $retries : retries, $states : evidence)
[when]the node's status is {status:\w+} = gates.canceled_nodes.Node(node == $node, status == "{status}")
[when]the node took more than {count:\d+} retries = gates.canceled_nodes.Node(node == $node, retries > {count})

# Steps: step, plan, result, attempt, outputs.
[when]a step is planned = Step($step : step, $plan : seq)
[when]the step has reported = gates.deliverables.Reported(step == $step, $result : result, $attempt : attempt)
[when]the step has not reported = not gates.deliverables.Reported(step == $step)
[when]the step lacks outputs = gates.deliverables.Lacks(step == $step, $outputs : paths)
[when]the step lacks no output = not gates.deliverables.Lacks(step == $step)
[when]the step has no score = not StepScore(step == $step)

# These narrow the sentence above them.
[when]- whose {key:suite|session|drive|node|step} is "{name}" = {key} == "{name}"
[when]- whose {key:suite|session|drive|node|step} is not "{name}" = {key} != "{name}"
[when]- later than the {name:\w+} = seq > ${name}

# A rule reports once, and then adds its evidence and data. In a message, {suite} shows the value of that name.
[then]report the {name:\w+} because "{message}" =
    Findings.Draft finding = findings.about(${name}).because("{message}");
[then]report "{subject}" because "{message}" =
    Findings.Draft finding = findings.about("{subject}").because("{message}");
[then]cite the {name:\w+} = finding.citing(${name});
[then]cite the {first:\w+} and the {second:\w+} = finding.citing(${first}, ${second});
[then]record the {name:\w+} = finding.with("{name}", ${name});
