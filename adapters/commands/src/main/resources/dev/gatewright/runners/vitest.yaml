about: Vitest's default, verbose and dot reporters.
called: [vitest run, vitest watch, vitest dev, vitest, vitest.mjs run, vitest.mjs]
code: vitest
targets: path_patterns
filters:
  name: {as: patterns, options: [-t|--testNamePattern PATTERN]}
  config: {as: variant, options: [-c|--config FILE]}
options:
  valued: [--reporter, --outputFile, --environment, --pool, --mode, --retry, --testTimeout, --hookTimeout, --maxWorkers, --minWorkers,
    --maxConcurrency, --coverage.reporter, --coverage.provider, --coverage.include, --sequence.seed]
  folder: [-r|--root, --dir]
  leaves_out: [--project NAME, --shard PART, --exclude GLOB, --changed REVISION]
  stops_early: [--bail N]
  runs_nothing: [-v, list, init, bench]
failing_line: '      Tests  1 failed | 3 passed (4)'
output:
  start: ' *RUN  v\d.*'
  summary: ' *Tests  (?:no tests|\d.*\(\d++\))'
  failed_test: ' FAIL  ++(?<name>.+ > .+)'
  failure: [' FAIL  .+ > .+', ' *Test Files  \d++ failed.*']
  load_failure: ' FAIL  .*\[ (?<name>\S++) \]'
  problem: ['⎯+ Unhandled Errors ⎯+', ' +Errors  \d++ errors?', 'ERROR: Coverage for .* does not meet .*']
  empty: 'No test files found.*'
counts:
  passed: '(\d++) passed'
  failed: '(\d++) failed'
  skipped: '(\d++) (?:skipped|todo|expected fail)'
samples:
  - command: vitest run
    exit_code: 1
    output: |2
       RUN  v3.2.4 /project
       FAIL  src/cart.test.ts > cart > adds tax
       Test Files  1 failed | 1 passed (2)
            Tests  1 failed | 4 passed | 1 skipped (6)
    expect: {passed: 4, failed: 1, skipped: 1, failed_tests: [src/cart.test.ts > cart > adds tax]}
