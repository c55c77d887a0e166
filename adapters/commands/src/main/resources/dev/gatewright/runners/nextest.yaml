about: cargo-nextest.
called: [cargo nextest run, cargo nextest r, cargo-nextest nextest run]
code: cargo
targets: names
filters:
  package: {as: choices, options: [-p|--package NAME]}
  target: {as: choices, options: [--lib, --bins, --tests, --examples, --benches, --test NAME, --bin NAME, --example NAME, --bench NAME]}
  with: {as: extras, options: [--all-features, --run-ignored WHICH, --workspace|--all, -F|--features LIST]}
options:
  valued: [-j|--test-threads|--jobs, -P|--profile, --retries, --max-fail, --no-tests, --target, --target-dir, --cargo-profile, --color,
    --status-level, --final-status-level, --failure-output, --success-output, --message-format, --config-file]
  folder: [--manifest-path]
  leaves_out: [-E|--filterset|--filter-expr EXPRESSION, --partition PART, --skip NAME, --exclude PACKAGE, --exact, --no-default-features]
  runs_nothing: [--no-run]
hides: [cargo]
failing_line: '     Summary [   0.101s] 4 tests run: 3 passed, 1 failed, 0 skipped'
output:
  start: ' +Starting \d++ tests? across .*'
  summary: ' +Summary \[[^\]]++\] \d++(?:/\d++)? tests? run: .*'
  passed_test: ' +(?:PASS|LEAK) \[[^\]]++\] (?:\([^)]++\) )?(?<name>.+)'
  failed_test: ' +(?:TRY \d++ )?(?:FAIL|SIG[A-Z]++|TIMEOUT|ABORT) \[[^\]]++\] (?:\([^)]++\) )?(?<name>.+)'
  failure: 'error: test run failed'
  stopped_early: 'warning: \d++/\d++ tests? w\w++ not run due to .*'
  load_failure: {line: 'error: could not compile `(?<name>[^`]++)`.*', distinctive: false}
  refusal: 'error: (?:no \w++ target named|package ID specification|could not find `Cargo\.toml`|unexpected argument).*'
counts:
  passed: '(\d++) passed'
  failed: '(\d++) (?:failed|timed out|exec failed)'
  skipped: '(\d++) skipped'
samples:
  - command: cargo nextest run
    exit_code: 100
    output: |2
              FAIL [   0.011s] (2/5) shop cart::total
           Summary [   0.020s] 2/5 tests run: 1 passed, 1 failed, 0 skipped
              FAIL [   0.011s] (2/5) shop cart::total
      warning: 3/5 tests were not run due to test failure
      error: test run failed
    expect: {ended: stopped_early, passed: 1, failed: 1, failed_tests: ['shop cart::total']}
