about: Pest, and Laravel's artisan test.
called: [pest, artisan test]
code: php
filters:
  name: {as: patterns, options: [--filter PATTERN]}
  suite: {as: choices, options: [--testsuite NAMES]}
options:
  valued: [-c|--configuration, --processes, --min, --log-junit, --env]
  leaves_out: [--group NAME, --exclude-group NAME, --dirty, --retry, --shard PART]
  stops_early: [--bail, --stop-on-failure]
  runs_nothing: [--init, --list-tests]
failing_line: '  Tests:    1 failed, 3 passed (4 assertions)'
output:
  summary: '  Tests: ++\d++ \w++(?:, \d++ \w++)*+(?: \(\d++ assertions?\))?'
  empty: ' +INFO ++No tests found\.'
counts:
  passed: '(\d++) (?:passed|deprecated|warnings?|risky|notices?)'
  failed: '(\d++) failed'
  skipped: '(\d++) (?:skipped|incomplete|todos?|pending)'
samples:
  - command: php artisan test
    exit_code: 1
    output: '  Tests:    1 failed, 1 skipped, 6 passed (14 assertions)'
    expect: {passed: 6, failed: 1, skipped: 1}
