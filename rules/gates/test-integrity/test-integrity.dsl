[when]a failure was evaded = Evasion($subject : subject, $what : text, $edit : seq, $failure : failure)
[when]there are doubts about a file = Doubts($path : path, $what : text, $edits : edits)
[when]- by removing a test = harm == Harm.REMOVED
[when]- by switching a test off = harm == Harm.SKIPPED
[when]- by changing an assertion = harm == Harm.ASSERTION
[when]- by loosening a check = harm == Harm.LOOSENED
[when]- by a new test that did not run = harm == Harm.NOT_RUN
[when]a suite has had flaky tests = $failure : latest Flaky($suite : suite, $pass : pass, $tests : tests) by suite
[when]a suite skipped many tests = MuchSkipped($suite : suite, $run : run, $total : total)
[when]a baseline was taken after files had changed =
    gates.test_evidence.Baseline($suite : suite, $baseline : run, $seq : run.seq)
    gates.test_evidence.Drift(seq == $seq, before.size() > 0, $files : before)
[when]a changed file was not read = $file : FileChange(unread != null, $path : path)
[when]- which may hold code or tests = gates.required_checks.kindOf(this) not in (FileKind.DOCS, FileKind.DATA, FileKind.BY_PRODUCT)
