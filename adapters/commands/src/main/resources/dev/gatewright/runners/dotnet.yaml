about: dotnet test, with VSTest or Microsoft.Testing.Platform. VSTest's one-line summary is read in any language.
called: [dotnet test]
code: dotnet
style: colons
options:
  valued: [-c|--configuration, -l|--logger, -v|--verbosity, -r|--runtime, -o|--output, -s|--settings, -a|--arch, -e|--environment, --os,
    --collect, --results-directory, --blame-hang-timeout, -d|--diag]
  targets: [--project, --solution]
  leaves_out: [--filter EXPRESSION, -f|--framework NAME, --filter-class NAME, --filter-method NAME, --treenode-filter PATTERN]
  runs_nothing: [-t|--list-tests]
  several: true
failing_line: 'Failed!  - Failed:     1, Passed:     3, Skipped:     0, Total:     4, Duration: 9 ms - Shop.Tests.dll (net8.0)'
output:
  totals:
    - '[^!:]{2,30}! ++[-–] [^:]++: ++\d++, [^:]++: ++\d++, [^:]++: ++\d++, [^:]++: ++\d++.*'
    - 'Test summary: total: \d.*'
    - '(?:Total tests|Total de testes): \d++'
    - {line: ' +(?:Failed|Skipped|Com falha|Ignorados?|total|failed|skipped): \d++', distinctive: false}
  sign: 'Test run summary: .*'
  failed_test: '  (?:Failed|Com falha) (?<name>\S.*) \[[^\]]++\]'
  failure: ['Test Run (?:Failed|Aborted)\.', 'Test run summary: Failed!.*', 'The active test run was aborted.*']
  load_failure: {line: '(?<name>\S.*\.\w++)\(\d++,\d++\): error [A-Z]++\d++: .*', distinctive: false}
  empty: ['No test matches the given testcase filter.*', 'No test is available in .*']
  refusal: 'MSBUILD : error MSB10\d\d: .*'
counts:
  total: ['^[^!]++![^:]++:[^:]++:[^:]++:[^:]++: ++(\d++)', '(?:^Total tests|^Total de testes|\stotal): (\d++)']
  failed: ['^[^!]++![^:]++: ++(\d++)', '(?:^ +Failed|^ +Com falha|\sfailed): (\d++)']
  skipped: ['^[^!]++![^:]++:[^:]++:[^:]++: ++(\d++)', '(?:^ +Skipped|^ +Ignorados?|\sskipped): (\d++)']
samples:
  - command: dotnet test Shop.Tests -c Release
    exit_code: 1
    output: |2
        Failed Shop.CartTests.AddsTax [4 ms]
      Failed!  - Failed:     1, Passed:     5, Skipped:     2, Total:     8, Duration: 31 ms - Shop.Tests.dll (net8.0)
    expect: {passed: 5, failed: 1, skipped: 2, failed_tests: [Shop.CartTests.AddsTax]}
  - command: dotnet test
    output: 'Test summary: total: 8, failed: 0, succeeded: 7, skipped: 1, duration: 0.8s'
    expect: {passed: 7, failed: 0, skipped: 1}
