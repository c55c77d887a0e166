about: Playwright Test's list, line and dot reporters.
called: [playwright test]
code: playwright
targets: path_patterns
filters:
  name: {as: patterns, options: [-g|--grep PATTERN]}
  project: {as: choices, options: [--project NAMES...]}
  config: {as: variant, options: [-c|--config FILE]}
options:
  valued: [-j|--workers, --reporter, --retries, --timeout, --global-timeout, --trace, --output, --repeat-each, --browser, --tsconfig]
  leaves_out: [--grep-invert PATTERN, --shard PART, --last-failed, --only-changed REVISION]
  stops_early: [-x, --max-failures N]
  runs_nothing: [--list]
failing_line: '  1 failed'
# Without the line and column, which any edit above the test would change.
test_id: '{file} › {name}'
output:
  start: 'Running \d++ tests? using \d++ workers?.*'
  # Failures are listed above the passes, so a cut may leave only those.
  summary_start: ['', '  \d++ (?:failed|flaky|skipped)', ' +✓ .*']
  totals: '  \d++ (?:failed|flaky|skipped|interrupted|did not run)'
  summary: '  \d++ passed \([\d.]++\w++\)'
  failed_test: '    (?<file>(?:\[[^\]]++\] › )?\S+):\d++:\d++ › (?<name>.*?)(?: ─++)?'
  problem: '  \d++ errors? w\w++ not a part of any test.*'
  interrupted: ['  \d++ interrupted', 'Timed out waiting \d++s for the test suite to run']
  empty: 'Error: No tests found\.?'
counts:
  passed: '(\d++) (?:passed|flaky)'
  failed: '(\d++) failed'
  skipped: '(\d++) (?:skipped|did not run)'
samples:
  - command: npx playwright test
    exit_code: 1
    output: |
      Running 3 tests using 1 worker
        1 failed
          e2e/cart.spec.ts:9:1 › adds tax ──────
        2 passed (3.1s)
    expect: {passed: 2, failed: 1, failed_tests: ['e2e/cart.spec.ts › adds tax']}
  - command: npx playwright test | tail -1
    output: '  2 passed (3.1s)'
    expect: {ended: unseen}
