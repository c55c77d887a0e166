[when]- which ran only a part = $part : extentOf(run)
