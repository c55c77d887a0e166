about: Mocha's spec, dot and list reporters.
called: [mocha, _mocha, mocha.js, ts-mocha]
code: mocha
environment: [MOCHA_OPTIONS]
filters:
  name: {as: patterns, options: [-g|--grep PATTERN, -f|--fgrep TEXT]}
  config: {as: variant, options: [--config FILE]}
options:
  valued: [-r|--require, -R|--reporter, -O|--reporter-option|--reporter-options, -t|--timeout, -s|--slow, -u|--ui, -j|--jobs, --retries,
    --extension, --file, --package, -n|--node-option, --loader, --import, --global]
  targets: [--spec]
  leaves_out: [--ignore|--exclude GLOB, -i|--invert]
  stops_early: [-b|--bail]
  runs_nothing: [-V, --dry-run, --list-reporters, --list-interfaces, init]
failing_line: '  1 failing'
output:
  totals: ['  \d++ passing(?: \(\w++\))?', '  \d++ failing', {line: '  \d++ pending', distinctive: false}]
  # The list of failures at the end spreads a nested test's name over several lines, so that is taken from the tree.
  failed_test:
    - {line: '    ++\d++\) (?<name>.*[^:])', distinctive: false}
    - {line: '  \d++\) (?<name>.+):', distinctive: false}
  load_failure: {line: ' ?Exception during run: .*', distinctive: false}
  refusal: 'Error: No test files found.*'
counts:
  passed: '(\d++) passing'
  failed: '(\d++) failing'
  skipped: '(\d++) pending'
samples:
  - command: mocha test/cart.js 2>&1 | tail -30
    output: |2
        5 passing (12ms)
        1 pending
        2 failing
    expect: {passed: 5, failed: 2, skipped: 1}
  - command: mocha
    exit_code: 2
    output: |2
        1) starts
        cart
          2) adds tax
        0 passing (2ms)
        2 failing
        1) starts:
           Error: no
        2) cart
             adds tax:
           Error: no
    expect: {passed: 0, failed: 2, failed_tests: [adds tax, starts]}
  - command: mocha | grep passing
    output: '  5 passing (12ms)'
    expect: {ended: unseen}
