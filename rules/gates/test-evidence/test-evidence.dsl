[when]- whose latest run never started = result == Result.NOT_RUN
[when]- whose latest run is empty = result == Result.EMPTY
[when]the run's failures are inherited = Inherited(run == $run, $baseline : baseline, $tests : tests)
[when]a suite's failures in a row have reached the {limit:\w+} =
    FailingStreak(failures.count >= ${limit}, $suite : suite, $failures : failures)
[when]a suite has a run that is not declared =
    $run : latest SuiteRun(purpose != Purpose.DECLARED, $suite : suite) by suite
[when]the suite has run neither as declared nor in a clean clone =
    not SuiteRun(suite == $suite, purpose == Purpose.DECLARED || purpose == Purpose.CLEAN_CLONE)
[when]a suite has run in a clean clone = $run : latest SuiteRun(purpose == Purpose.CLEAN_CLONE, $suite : suite) by suite
[when]the run is no pass = Outcome(run == $run, result != Result.PASS, $reason : reason)
[when]a suite shrank between a failure and a pass =
    Shrunk($suite : suite, $failure : failure, $pass : pass, $shortfall : shortfall)
