about: Bats, whose output is TAP wherever it is not a terminal.
called: [bats]
code: bats
filters:
  name: {as: patterns, options: [-f|--filter PATTERN]}
options:
  valued: [-F|--formatter, --report-formatter, -j|--jobs, -o|--output]
  leaves_out: [--filter-tags TAGS, --filter-status STATUS, --negative-filter PATTERN]
  stops_early: [--abort]
  runs_nothing: [-v, -c|--count]
  no_recap: true
failing_line: not ok 2 adds tax
output:
  sign: '1\.\.\d++'
  passed_test: 'ok \d++ (?<name>.+?)(?: in \d++ms)?'
  failed_test: 'not ok \d++ (?<name>.+?)(?: in \d++ms)?(?: # timeout.*)?'
  skipped_test: 'ok \d++ .* # skip.*'
  problem: '# bats warning: Executed \d++ instead of expected \d++ tests'
  empty: '1\.\.0'
  refusal: 'Error: Test file .* does not exist.*'
samples:
  - command: bats test
    exit_code: 1
    output: |
      1..3
      ok 1 is empty
      not ok 2 adds tax
      ok 3 rounds # skip later
    expect: {passed: 1, failed: 1, skipped: 1, failed_tests: [adds tax]}
  - command: bats test | tail -1
    output: ok 9 rounds
    expect: {ended: unseen}
