[when]the drive was rolled back after the cycle = exists Rollback(drive == $drive, seq > $cycle.seq)
[when]the drive is in completion phase = not Stretch(drive == $drive)
[when]the drive's errors are not rotating = not Rotating(drive == $drive)
[when]the drive has rollbacks left = RollbacksLeft(drive == $drive)
[when]the count has sprayed above the checkpoint = $spray : Spray(drive == $drive, $checkpoint : checkpoint)
[when]the cycle is the checkpoint = Checkpoint(drive == $drive, seq == $cycle.seq)
[when]the drive carries on = CarriesOn(drive == $drive)
[when]the drive has a best cycle = $best : BestCycle(drive == $drive)
[when]- which had fewer errors = count < $cycle.count
[when]the cycles with the same errors have reached the {limit:\w+} =
    Repeats(drive == $drive, cycles.count >= ${limit}, $repeats : cycles)
[when]the cycles since the best have reached the {limit:\w+} =
    accumulate(Cycle(drive == $drive, seq > $best.seq); $since : count(); $since >= ${limit})

[then]conclude that the drive carries on = insert(new CarriesOn($drive));
[when]a build's errors stand = StandingErrors($drive : drive, $build : build)
[when]the drive has a later cycle = $later : latest Cycle(drive == $drive, seq > $build.seq)
[when]a build command never ran = UnverifiedBuild(ended != RunEnd.UNSEEN, $drive : drive, $build : build)
[when]a build's outcome was hidden = UnverifiedBuild(ended == RunEnd.UNSEEN, $drive : drive, $build : build)
[when]a drive's latest cycle is a green build command =
    $cycle : latest Cycle($drive : drive) by drive
    BuildRun(seq == $cycle.seq, isGreen(build), $build : build)
[when]the files have changed since that build = $workspace : Workspace(isStaleBuild($build, this))
    BuildCycle(this == $build, $built : seq)
    not gates.test_evidence.Unaffected(seq == $built)
