about: Deno's own test runner.
called: [deno test]
code: deno
filters:
  name: {as: patterns, options: [--filter TEXT]}
options:
  valued: [-c|--config, --reporter, --junit-path, --import-map, --seed, --lock, --cert]
  leaves_out: [--ignore PATHS]
  stops_early: [--fail-fast]
  runs_nothing: [--no-run]
failing_line: FAILED | 3 passed | 1 failed (21ms)
output:
  start: 'running \d++ tests? from .*'
  summary: '(?:ok|FAILED) \| \d++ passed .*'
  passed_test: '(?<name>\S.*) \.\.\. ok \([^)]++\)'
  failed_test: '(?<name>\S.*) \.\.\. FAILED(?: \(due to [^)]++\))? \([^)]++\)'
  failure: 'error: Test failed.*'
  load_failure: {line: 'error: (?:Type checking failed|Module not found).*', distinctive: false}
  empty: 'error: No test modules found'
counts:
  passed: '(\d++) passed'
  failed: '(\d++) failed'
  skipped: '(\d++) ignored'
samples:
  - command: deno test -A
    exit_code: 1
    output: |
      running 2 tests from ./cart_test.ts
      is empty ... ok (1ms)
      adds tax ... FAILED (792µs)
      FAILED | 1 passed | 1 failed (9ms)
      error: Test failed
    expect: {passed: 1, failed: 1, failed_tests: [adds tax]}
