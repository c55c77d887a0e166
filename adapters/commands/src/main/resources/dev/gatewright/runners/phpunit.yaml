about: PHPUnit and ParaTest.
called: [phpunit, phpunit.phar, simple-phpunit, paratest]
code: php
filters:
  name: {as: patterns, options: [--filter PATTERN]}
  suite: {as: choices, options: [--testsuite NAMES]}
options:
  valued: [-c|--configuration, --bootstrap, -d, --log-junit, --coverage-html, --coverage-clover, --coverage-xml, --order-by,
    --random-order-seed, --cache-directory, -p|--processes]
  leaves_out: [--group NAME, --exclude-group NAME, --exclude-testsuite NAME, --exclude-filter PATTERN, --covers NAME, --test-suffix SUFFIX]
  stops_early: [--stop-on-failure, --stop-on-error, --stop-on-defect]
  runs_nothing: [--list-tests, --list-suites, --list-groups, --generate-configuration, --migrate-configuration]
failing_line: 'Tests: 4, Assertions: 4, Failures: 1.'
output:
  start: 'PHPUnit \d\S*+ by Sebastian Bergmann.*'
  summary: ['OK \(\d++ tests?, \d++ assertions?\)', 'Tests: \d++, Assertions: \d++.*']
  failed_test: '\d++\) (?<name>[\w\\]++::\w++)(?: with data set .*)?'
  failure: '(?:FAILURES|ERRORS)!'
  load_failure: {line: '(?:PHP )?(?:Parse|Fatal) error: .*', distinctive: false}
  empty: 'No tests executed!'
  refusal: ['Cannot open file ".*"\.', 'Test (?:file|directory) ".*" not found']
counts:
  total: '^(?:OK \(|Tests: )(\d++)'
  failed: '(?:Failures|Errors): (\d++)'
  skipped: '(?:Skipped|Incomplete): (\d++)'
samples:
  - command: vendor/bin/phpunit --filter Tax
    exit_code: 1
    output: |
      1) Shop\CartTest::testTax
      FAILURES!
      Tests: 5, Assertions: 7, Failures: 1, Skipped: 1.
    expect: {passed: 3, failed: 1, skipped: 1, failed_tests: ['Shop\CartTest::testTax']}
