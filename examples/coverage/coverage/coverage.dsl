# These give the names suite and report.
[when]a suite has a coverage report = $report : CoverageReport($suite : suite)
[when]- whose percent is below the {limit:\w+} = percent < ${limit}
[when]the suite has no coverage report = not CoverageReport(suite == $suite)

[then]point to the worst file =
    finding.with("start_with", $report.worstFile == null ? "the code that changed" : $report.worstFile);
