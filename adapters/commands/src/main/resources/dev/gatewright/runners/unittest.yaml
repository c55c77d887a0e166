about: Python's unittest.
called: [unittest]
code: python
targets: python_modules
filters:
  keyword: {as: keywords, options: [-k WORD]}
options:
  valued: [-t|--top-level-directory, --durations]
  targets: [-s|--start-directory]
  leaves_out: [--pattern|-p GLOB]
  stops_early: [-f|--failfast]
counts_load_failures: true
failing_line: FAILED (failures=1)
test_id: '{file}.{name}'
output:
  # The count comes before the verdict, so the run is not over there.
  start: 'Ran \d++ tests? in [\d.]++s'
  totals:
    - 'Ran \d++ tests? in [\d.]++s'
    - '(?:OK|FAILED|NO TESTS RAN) \([a-z ]++=\d[a-z =\d,]*+\)'
  success: [{line: 'OK(?: \([a-z ]++=\d[a-z =\d,]*+\))?', distinctive: false}]
  failure: {line: 'FAILED(?: \([a-z ]++=\d[a-z =\d,]*+\))?', distinctive: false}
  end: '(?:OK|FAILED|NO TESTS RAN)(?: \([a-z ]++=\d[a-z =\d,]*+\))?'
  passed_test: '(?<name>\w++) \((?<file>[\w.]+?)(?:\.\1)?\) \.\.\. ok'
  failed_test: '(?:FAIL|ERROR|UNEXPECTED SUCCESS): (?<name>(?!(?:setUp|tearDown)(?:Class|Module))\S++) \((?<file>[\w.]+?)(?:\.\1)?\).*'
  repeated_failure: '(?:FAIL|ERROR): \S++ \([\w.]++\) [(\[].*'
  load_failure: 'ERROR: (?<name>\S++) \(unittest\.loader\..*'
  unknown_target: '(?:ModuleNotFoundError: No module named|AttributeError: .* has no attribute) ''(?<name>[^'']++)''.*'
  refusal: 'ImportError: Start directory is not importable.*'
counts:
  total: 'Ran (\d++)'
  failed: '(?<!expected )(?:failures|errors|unexpected successes)=(\d++)'
  skipped: '(?:skipped|expected failures)=(\d++)'
samples:
  - command: python -m unittest -f
    exit_code: 1
    output: |
      FAIL: test_total (tests.test_cart.Cart.test_total)
      Ran 3 tests in 0.002s

      FAILED (failures=1, skipped=1)
    expect: {ended: stopped_early, passed: 1, failed: 1, skipped: 1, failed_tests: [tests.test_cart.Cart.test_total]}
  - command: python -m unittest tests.test_crat
    exit_code: 1
    output: |
      ERROR: test_crat (unittest.loader._FailedTest.test_crat)
      ModuleNotFoundError: No module named 'tests.test_crat'
      Ran 1 test in 0.000s

      FAILED (errors=1)
    expect: {ended: refused}
