[when]- whose latest run never started = result == Result.NOT_RUN, !isUnknown(run), $name : nameOf(run)
[when]- whose latest run is empty = result == Result.EMPTY
[when]- whose latest run passed, though a part of it ran no test = result == Result.PASS, emptyPartsOf(run) > 0, $name : nameOf(run)
[when]a later command of the suite never started its tests =
    $command : latest DeclaredRun(suite == $suite, seq > $run.seq, !isUnknown(run))
[when]a run's outcome was hidden = Doubt(ended == RunEnd.UNSEEN, $suite : suite, $run : run, $name : nameOf(run))
[when]a run's output could not be read = Doubt(ended == RunEnd.UNREAD, $suite : suite, $run : run, $name : nameOf(run))
[when]a run is under way = $run : RunUnderWay($command : command)
[when]the run's failures are inherited =
    Inherited(run == $run, $baseline : baseline, $tests : tests, $names : Texts.names(tests))
[when]a suite's failures in a row have reached the {limit:\w+} =
    FailingStreak(failures.count >= ${limit}, $suite : suite, $failures : failures)
[when]a suite has a run of any purpose = $run : latest SuiteRun($suite : suite) by suite
[when]the suite has run neither as declared nor in a clean clone =
    not SuiteRun(suite == $suite, purpose == Purpose.DECLARED || purpose == Purpose.CLEAN_CLONE)
[when]a suite has run in a clean clone = $run : latest SuiteRun(purpose == Purpose.CLEAN_CLONE, $suite : suite) by suite
[when]the run is no pass = Outcome(run == $run, result != Result.PASS, $reason : reason)
[when]a suite shrank between a failure and a pass =
    Shrunk($suite : suite, $failure : failure, $pass : pass, $shortfall : shortfall)
[when]no later change concerns the pass = SuiteRun(this == $pass, $passed : seq)
    exists Unaffected(seq == $passed)
[when]it is known which files changed = SuiteRun(this == $pass, $passed : seq)
    Drift(seq == $passed, after.size() > 0, $files : after)
