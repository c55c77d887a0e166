[when]- which ran only a part = $part : extentOf(run)
[when]- which ran as much, but began too early = shadows(run, $failure.run)
