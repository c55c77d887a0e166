[when]- which ran only a part = $part : extentOf(run)
[when]- which ran as much, but began too early = shadows(run, $failure.run)
[when]the pass and the failure belong to different checks =
    SuiteRun(this == $pass, $seqOfPass : seq)
    exists RunOfCheck(seq == $failure.seq)
    exists RunOfCheck(seq == $seqOfPass)
    not (RunOfCheck(seq == $failure.seq, $check : check) and RunOfCheck(seq == $seqOfPass, check == $check))
