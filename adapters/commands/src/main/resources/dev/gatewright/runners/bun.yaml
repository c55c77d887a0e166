about: Bun's own test runner.
called: [bun test]
code: bun
targets: path_patterns
filters:
  name: {as: patterns, options: [-t|--test-name-pattern|--grep PATTERN]}
options:
  valued: [--timeout, --rerun-each, --retry, -r|--preload, --reporter, --reporter-outfile, --coverage-reporter, --coverage-dir, --env-file,
    --seed, --max-concurrency, -c|--config]
  folder: [--cwd]
  leaves_out: [--only, --changed, --shard PART, --path-ignore-patterns GLOB]
  stops_early: [--bail]
failing_line: ' 1 fail'
output:
  start: 'bun test v\d.*'
  totals: ' +\d++ (?:pass|fail|skip|todo)'
  end: 'Ran \d++ tests? across \d++ files?\..*'
  passed_test: '\(pass\) (?<name>.+?)(?: \[[\d.]++m?s\])?'
  failed_test: {line: '\(fail\) (?<name>.+?)(?: \[[\d.]++m?s\])?', distinctive: true}
  failure: 'Bailed out after \d++ failures?'
  load_failure: '# Unhandled error between tests'
  empty: ['error: regex .* matched 0 tests.*', 'The following filters did not match any test files.*', 'No tests found!', 'error: 0 test files matching .*']
counts_load_failures: true
counts:
  passed: '(\d++) pass'
  failed: '(\d++) fail'
  skipped: '(\d++) (?:skip|todo)'
samples:
  - command: bun test 2>&1 | tail
    output: |
      (fail) cart > adds tax [0.31ms]
       5 pass
       1 fail
      Ran 6 tests across 2 files. [21.00ms]
    expect: {passed: 5, failed: 1, failed_tests: [cart > adds tax]}
  - command: bun test 2>&1 | tail -1
    output: Ran 6 tests across 2 files. [21.00ms]
    expect: {ended: unseen}
