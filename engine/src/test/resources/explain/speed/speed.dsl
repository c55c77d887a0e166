[when]a drive was probed = Probe($drive : drive)
[when]- that took no time = cached == true
[then]say so = findings.about($drive);
