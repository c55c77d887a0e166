about: ExUnit, through mix test.
called: [mix test]
code: mix
filters:
  with: {as: extras, options: [--include TAG]}
options:
  valued: [--seed, --max-cases, --timeout, --slowest, --formatter, --repeat-until-failure, --export-coverage]
  leaves_out: [--only TAG, --exclude TAG, --failed, --stale, --partitions N, -n|--name-pattern PATTERN]
  stops_early: [--max-failures N]
  runs_nothing: [--dry-run]
failing_line: 4 tests, 1 failure
output:
  start: 'Running ExUnit with seed: .*'
  summary: '(?:\d++ (?:doctests?|propert(?:y|ies)|tests?|features?), )++\d++ failures?(?:, \d++ \w++)*+(?: \(\d++ excluded\))?'
  failed_test: ' +\d++\) (?<name>(?:test|doctest|property) .+ \([\w.]++\))'
  load_failure: {line: '== Compilation error in file (?<name>\S++) ==', distinctive: false}
  problem: 'Coverage test failed, threshold not met:'
  empty: ['There are no tests to run', 'No stale tests']
  refusal: 'Paths given to "mix test" did not match.*'
counts:
  total: '(\d++) (?:doctest|propert|test|feature)'
  failed: '(\d++) (?:failure|invalid)'
  skipped: ', (\d++) (?:skipped|excluded)'
samples:
  - command: mix test
    exit_code: 2
    output: |2
        1) test adds tax (CartTest)
      1 doctest, 5 tests, 1 failure, 1 skipped
    expect: {passed: 4, failed: 1, skipped: 1, failed_tests: [test adds tax (CartTest)]}
