about: CMake's ctest.
called: [ctest]
code: cmake
style: whole
targets: none
filters:
  name: {as: patterns, options: [-R|--tests-regex PATTERN]}
  preset: {as: variant, options: [--preset NAME]}
options:
  valued: [-j|--parallel, -C|--build-config, --timeout, --repeat, --output-junit, -O|--output-log, -T]
  folder: [--test-dir]
  leaves_out: [-E|--exclude-regex PATTERN, -L|--label-regex PATTERN, -LE|--label-exclude PATTERN, -I|--tests-information RANGE,
    --rerun-failed, --tests-from-file FILE, --exclude-from-file FILE]
  stops_early: [--stop-on-failure]
  runs_nothing: [-N|--show-only, --print-labels, --list-presets]
failing_line: 75% tests passed, 1 tests failed out of 4
output:
  start: 'Test project /.*'
  summary: '\d++% tests passed(?:, \d++ tests? failed)? out of \d++'
  passed_test: ' *\d++/\d++ Test ++#\d++: (?<name>.+?) \.++ ++Passed .*'
  failed_test: '\t *\d++ - (?<name>.+?) \((?!Disabled|Skipped)[^)]++\).*'
  skipped_test: ' *\d++/\d++ Test ++#\d++: .*\*\*\*Skipped .*'
  failure: ['Errors while running CTest', ' *\d++/\d++ Test ++#\d++: .*\*\*\*(?:Failed|Exception|Timeout).*']
  empty: ['No tests were found!!!', 'No test configuration file found!']
counts:
  total: 'out of (\d++)'
  failed: '(\d++) tests? failed'
samples:
  - command: ctest --test-dir build
    exit_code: 8
    output: "50% tests passed, 1 tests failed out of 2\nThe following tests FAILED:\n\t  2 - tax (Failed)\nErrors while running CTest"
    expect: {passed: 1, failed: 1, failed_tests: [tax]}
