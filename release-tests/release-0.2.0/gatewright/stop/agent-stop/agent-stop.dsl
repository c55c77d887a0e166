# A finding of the gates: finding, and reason for one that is unsettled. "There" is the checkout that it is about.
[when]the gates have a finding = $finding : WorkFinding($checkout : checkout)
[when]- whose code is {code:[\w-]+} = code == "{code}"
[when]- whose code is {a:[\w-]+}, {b:[\w-]+} or {c:[\w-]+} = code in ("{a}", "{b}", "{c}")
[when]- which blocks = effect == "block"
[when]- which is a note = effect == "note"
[when]- which is among the doubts = $doubts.contains(code)
[when]- which waits, or is among the doubts = effect == "wait" || $doubts.contains(code)
[when]- which is a note, or among the doubts = effect == "note" || $doubts.contains(code)
[when]- which is waived, or is advice that is not among the notes =
    waived == true || effect == "steer" || would == "steer" || (effect == "note" && would == null && !$notes.contains(code))
[when]- which is about the declared outputs = isAboutOutputs(this)
[when]- which cites nothing of the change = !citesTheChange(this)
[when]it is about earlier work = exists Earlier(finding == $finding)
[when]the person knows of it = exists Known(finding == $finding)
[when]its run failed only as it did before the work = exists FailedBefore(run == $finding.run)
[when]its run failed, in a turn that only added tests = exists Failure(run == $finding.run, isTests == true)
    not CodeEdit(checkout == $checkout, isNewTest == false)
[when]its run's failure is unsettled = Unsettled(run == $finding.run, $reason : reason)
[when]code changed there = exists CodeEdit(checkout == $checkout)
[when]no code changed there = not CodeEdit(checkout == $checkout)
[when]code changed there, and nothing ran after that = exists LastEdit(checkout == $checkout)
    not Since(checkout == $checkout)
[then]the finding is owed = insert(new Owed($finding, $finding.effect));

# The last change to a checkout's code: edit, file, and run and part for a narrowed pass.
[when]code has changed in a checkout = LastEdit($checkout : checkout, $edit : edit, $file : file)
[when]tests are not required, or the config names checks = Setting(name == "agent-stop.require_tests", $required : flag)
    exists AgentTurn($required == false || hasChecks(this))
[when]a finding about its runs is owed = exists Owed(finding.checkout == $checkout, finding.run != null)
[when]nothing ran after that = not Since(checkout == $checkout)
[when]no tests ran after that = not Since(checkout == $checkout, ran.isTests == true)
[when]tests passed after that, and each such run was narrowed =
    not Since(checkout == $checkout, ran.isTests == true, !wasNarrowed(ran.fact))
    $since : latest Since(checkout == $checkout, ran.isTests == true, ran.outcome == Outcome.PASSED)
    $run : AgentRun(seq == $since.seq, $part : partOf(this))
[then]the code is unchecked = insert(new Unchecked($edit, $file));

# The turn: turn, and blocks where they are counted.
[when]the turn did something = exists AgentTurn(actions > 0)
[when]the config has no checks = not AgentTurn(hasChecks(this))
[when]a finding is owed, whose effect is {effect:block|escalate|wait} = Owed(effect == "{effect}", $finding : finding)
[when]no finding that blocks is owed = not Owed(effect == "block")
[when]code is unchecked, and the agent has not been asked = Unchecked(!wasAsked(edit), $edit : edit, $file : file)
[when]code is unchecked, though the agent has been asked = Unchecked(wasAsked(edit), $edit : edit, $file : file)
[when]the last message claims that tests pass, and no run shows it = Unfounded($turn : turn)
[when]the agent would be sent back = $turn : AgentTurn() exists Debt()
[when]something is still to be verified = $turn : AgentTurn() exists (Debt() or Unchecked())
[when]nothing else would send the agent back = not Debt()
[when]background work is waited for = exists Busy()
[when]no background work is waited for = not Busy()
[when]the blocks have reached the {limit:\w+} = accumulate(EarlierBlock(); $blocks : count(); $blocks >= ${limit})
[when]the blocks with no new evidence have reached the {limit:\w+} =
    accumulate(EarlierBlock(wasIdle(this, $turn)); $blocks : count(); $blocks >= ${limit})
