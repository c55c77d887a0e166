[when]- which ran only a part = $part : extentOf(run)
[when]- which ran as much, but began too early = shadows(run, $failure.run)
[when]the pass and the failure belong to different checks =
    exists RunOfCheck(seq == $failure.seq)
    exists RunOfCheck(seq == $pass.seq)
    not (RunOfCheck(seq == $failure.seq, $check : check) and RunOfCheck(seq == $pass.seq, check == $check))
