about: gotestsum, which counts subtests too.
called: [gotestsum]
same_tests_as: go
code: go
style: go
targets: go_packages
default_target: ./...
environment: [GOFLAGS]
filters:
  name: {as: patterns, options: [-run PATTERN]}
  tags: {as: extras, options: [-tags LIST]}
options:
  valued: [-format, -f, -junitfile, -jsonfile, -format-icons, -post-run-command, -count, -timeout, -parallel, -p, -coverprofile,
    -covermode, -coverpkg, -shuffle, -mod, -ldflags]
  targets: [-packages]
  leaves_out: [-skip PATTERN, -short]
  stops_early: [-failfast, -max-fails N]
  runs_nothing: [tool]
hides: [go]
failing_line: DONE 4 tests, 1 failure in 0.312s
test_id: '{file}.{name}'
output:
  summary: 'DONE (?:\d++ runs, )?\d++ tests?(?:, \d++ \w++)*+ in \S++'
  failed_test: '=== FAIL: (?<file>\S++) (?<name>[^\s(]++) .*'
  load_failure: 'DONE .*\d errors? in \S++'
counts:
  total: '(\d++) tests?'
  failed: '(\d++) failures?'
  skipped: '(\d++) skipped'
samples:
  - command: gotestsum -- ./cart
    exit_code: 1
    output: |
      === FAIL: cart TestTotal (0.00s)
      DONE 6 tests, 1 skipped, 1 failure in 0.312s
    expect: {passed: 4, failed: 1, skipped: 1, failed_tests: [cart.TestTotal]}
