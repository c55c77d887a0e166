# Sentences about the built-in facts, for the .dslr rules of any gate. The built-in gates use them too.
#
# A sentence with "a suite" (or session, drive, node, step) picks one, and those with "the suite" speak of that one.
# The comment above each group lists the names that its sentences give, for `report`, `cite` and messages.
# They read only keys and what the built-in gates export, so they need no @owns.

# Claims: claim.
[when]completion is claimed = $claim : latest CompletionClaim()
[when]completion is not claimed = not CompletionClaim()
[when]completion was claimed after the {name:\w+} = exists CompletionClaim(seq > ${name}.seq)

# Suites: suite, run (its latest), pass (its latest), baseline, failure, failures, runs, workspace.
[when]a suite has run = gates.test_evidence.LatestRun($suite : suite, $run : run)
[when]a suite has passed = gates.test_evidence.LatestPass($suite : suite, $pass : run)
[when]the suite has passed = gates.test_evidence.LatestPass(suite == $suite, $pass : run)
[when]the suite has passed since the {name:\w+} =
    gates.test_evidence.LatestPass(suite == $suite, run.seq > ${name}.seq, $pass : run)
[when]the suite has never passed = not gates.test_evidence.LatestPass(suite == $suite)
[when]the suite "{name}" has never passed = not gates.test_evidence.LatestPass(suite == "{name}")
[when]the suite has never passed in full =
    not gates.test_evidence.Pass(suite == $suite, gates.test_evidence.isFull(run))
[when]the suite has not passed in full on the files as they are = $workspace : Workspace()
    not gates.test_evidence.Pass(suite == $suite, gates.test_evidence.isFull(run), gates.test_evidence.isFresh(run, $workspace))
[when]the suite has run more than {count:\d+} times =
    accumulate(gates.test_evidence.DeclaredRun(suite == $suite); $runs : count(); $runs > {count})
[when]the suite has a baseline = gates.test_evidence.Baseline(suite == $suite, $baseline : run)
[when]the {name:\w+} was narrowed = eval(!gates.test_evidence.isFull(${name}))
[when]the files have changed since the {name:\w+} = $workspace : Workspace(gates.test_evidence.isStale(${name}, this))
[when]the {name:\w+} skipped more tests than the {other:\w+} =
    eval(gates.test_evidence.skippedIn(${name}) > gates.test_evidence.skippedIn(${other}))
[when]the {name:\w+} ran fewer tests than the {other:\w+} = eval(gates.test_evidence.ranFewer(${name}, ${other}))
[when]the suite failed more than {count:\d+} times? on the files of the {name:\w+} =
    accumulate(gates.test_evidence.Failure(suite == $suite, gates.test_evidence.sameFiles(run, ${name}));
               $failures : count(); $failures > {count})
[when]a failure stands = $failure : gates.shadowing.StandingFailure($suite : suite)
[when]a failure of the suite stands = $failure : gates.shadowing.StandingFailure(suite == $suite)
[when]no failure of the suite stands = not gates.shadowing.StandingFailure(suite == $suite)

# Sessions: session, launch, ending, spec, result, path, via, log.
[when]a session was launched = $launch : Session($session : session)
[when]a session has ended = gates.pinning.Ended($session : session)
    $launch : Session(session == $session) $ending : SessionEnd(session == $session)
[when]the session died = gates.pinning.Died(session == $session)
[when]the session is pinned to its spec = gates.pinning.Pinned(session == $session, $spec : path)
[when]the session is not pinned to a spec = not gates.pinning.Pinned(session == $session)
[when]the session has a result = gates.pinning.Chosen(session == $session, $result : artifact, $path : path, $via : via)
[when]the session's result says done = gates.pinning.Done(session == $session)
[when]the session's result was found by a scan = gates.pinning.Chosen(session == $session, via == "scan")
[when]the session's log shows no work = gates.proof_of_work.SilentLog(session == $session, $log : log)

# Drives: drive, build (its latest), cycle (the same, if it has errors), rotation, rollbacks, workspace.
[when]a drive has been built = $build : latest BuildCycle($drive : drive) by drive
[when]the files have changed since the build = $workspace : Workspace(gates.near_green.isStaleBuild($build, this))
[when]a drive has errors = gates.near_green.Drive($drive : drive, $cycle : latest)
[when]- more of them than the {limit:\w+} = latest.count > ${limit}
[when]- no more of them than the {limit:\w+} = latest.count <= ${limit}
[when]the drive has more than {count:\d+} errors? = gates.near_green.Drive(drive == $drive, latest.count > {count})
[when]the drive's errors are rotating = $rotation : gates.near_green.Rotating(drive == $drive)
[when]the drive was rolled back more than {count:\d+} times? =
    accumulate(Rollback(drive == $drive); $rollbacks : count(); $rollbacks > {count})

# Nodes: node, state.
[when]a node has a status = $state : gates.canceled_nodes.Node($node : node)
[when]- which is {one:timed_out|failed|canceled|running|pending|skipped|succeeded} = status == "{one}"
[when]- which is {one:timed_out|failed|canceled|running|pending|skipped|succeeded} or {other:timed_out|failed|canceled|running|pending|skipped|succeeded} =
    status == "{one}" || status == "{other}"
[when]the node took more than {count:\d+} retries = gates.canceled_nodes.Node(node == $node, retries > {count})

# Steps: step, plan, result, paths, file.
[when]a step is planned = $plan : Step($step : step)
[when]the step has reported =
    gates.deliverables.Reported(step == $step, $reported : result) $result : StepResult(seq == $reported)
[when]the step has not reported = not gates.deliverables.Reported(step == $step)
[when]the step lacks outputs = gates.deliverables.Lacks(step == $step, $paths : paths, $file : lastFile)
[when]the step lacks no output = not gates.deliverables.Lacks(step == $step)
[when]the step has no score = not StepScore(step == $step)

# These narrow the sentence above them.
[when]- whose {key:suite|session|drive|node|step} is "{name}" = {key} == "{name}"
[when]- whose {key:suite|session|drive|node|step} is not "{name}" = {key} != "{name}"
[when]- later than the {name:\w+} = seq > ${name}.seq

# A note that people see without asking for notes.
[then]always show it = finding.with("always_shown", true);
