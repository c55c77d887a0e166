about: cargo test, which prints totals for each test binary.
called: [cargo test, cargo t]
code: cargo
targets: names
filters:
  package: {as: choices, options: [-p|--package NAME]}
  target: {as: choices, options: [--lib, --doc, --bins, --tests, --examples, --benches, --test NAME, --bin NAME, --example NAME, --bench NAME]}
  with: {as: extras, options: [--all-features, --ignored, --include-ignored, --workspace|--all, -F|--features LIST]}
options:
  valued: [-j|--jobs, -Z, --target, --target-dir, --profile, --color, --message-format, --config, --test-threads, --format]
  folder: [--manifest-path]
  leaves_out: [--skip NAME, --exclude PACKAGE, --exact, --ignored, --no-default-features, --all-targets]
  runs_nothing: [--no-run, --list]
  stops_early: true
  keeps_going: [--no-fail-fast]
  several: true
failing_line: 'test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s'
output:
  start: 'running \d++ tests?'
  totals: 'test result: (?:ok|FAILED)\. .*'
  # A documentation test is named with its line, which any edit moves.
  passed_test: 'test (?<name>.+?)(?: \(line \d++\))?(?: - (?:should panic|compile|compile fail))? \.\.\. ok'
  failed_test: {line: 'test (?<name>.+?)(?: \(line \d++\))?(?: - (?:should panic|compile|compile fail))? \.\.\. FAILED', distinctive: true}
  failure: ['test result: FAILED.*', 'error: (?:(?:doc)?test failed, to rerun|\d++ targets? failed).*']
  load_failure: {line: 'error: could not compile `(?<name>[^`]++)`.*', distinctive: false}
  refusal: 'error: (?:no \w++ target named|package ID specification|could not find `Cargo\.toml`|manifest path|no library targets|unexpected argument).*'
counts:
  passed: '(\d++) passed'
  failed: '(\d++) failed'
  skipped: '(\d++) ignored'
samples:
  - command: cargo test
    exit_code: 101
    output: |
      running 2 tests
      test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
      running 3 tests
      test cart::total ... FAILED
      test result: FAILED. 1 passed; 1 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.00s
    expect: {ended: stopped_early, passed: 3, failed: 1, skipped: 1, failed_tests: ['cart::total']}
  - command: cargo test 2>&1 | grep 'test result'
    output: 'test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s'
    expect: {ended: finished, failed: 0}
  - command: cargo test --no-fail-fast 2>/dev/null | tail -2
    output: 'test result: ok. 2 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s'
    expect: {ended: unseen}
