# These give the names suite, report, percent and worst.
[when]a suite has a coverage report = $report : CoverageReport($suite : suite)
[when]- whose percent is below the {limit:\w+} = percent < ${limit}, $percent : percent
[when]- which may name its worst file = $worst : worstFile
[when]the suite has no coverage report = not CoverageReport(suite == $suite)

[then]point to the worst file = finding.with("start_with", $worst == null ? "the code that changed" : $worst);
