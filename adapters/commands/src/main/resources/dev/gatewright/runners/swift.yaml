about: swift test, with XCTest or Swift Testing.
called: [swift test]
code: swift
targets: none
filters:
  name: {as: patterns, options: [--filter PATTERN]}
options:
  valued: [-c|--configuration, -j|--jobs, --num-workers, --xunit-output, --scratch-path, -Xswiftc, --sanitize]
  folder: [--package-path]
  leaves_out: [--skip PATTERN, --disable-xctest, --disable-swift-testing]
  runs_nothing: [list, -l|--list-tests, --show-codecov-path]
  several: true
failing_line: "\t Executed 4 tests, with 1 failure (0 unexpected) in 0.101 (0.102) seconds"
output:
  # XCTest repeats its totals for each level of suites, so its tests are counted one by one.
  start: ['Test Suite ''.*'' started .*', '\S++ ++Test run started\.']
  passed_test:
    - 'Test [Cc]ase ''(?<name>.*)'' passed .*'
    - '\S++ ++Test (?!run with )(?<name>.+?)(?: with \d++ test cases?)? passed after .*'
  failed_test:
    - {line: 'Test [Cc]ase ''(?<name>.*)'' failed .*', distinctive: true}
    - '\S++ ++Test (?!run with )(?<name>.+?)(?: with \d++ test cases?)? failed after .*'
  skipped_test: 'Test [Cc]ase ''.*'' skipped .*'
  part_end: ['\s*Executed \d++ tests?, with .*', '\S++ ++Test run with \d.*']
  part_passed: ['\s*Executed [1-9]\d*+ tests?, with (?:.* and )?0 failures .*', '\S++ ++Test run with [1-9].* passed after .*']
  empty: ['\s*Executed 0 tests, with .*', '\S++ ++Test run with 0 tests.*', 'warning: No matching test cases were run']
  success: '\*\* TEST (?:EXECUTE )?SUCCEEDED \*\*.*'
  failure:
    - '\s*Executed \d++ tests?, with (?:.* and )?[1-9]\d*+ failures? .*'
    - '\S++ ++Test run with .* failed after .*'
    - '\*\* TEST (?:EXECUTE )?FAILED \*\*.*'
    - {line: 'error: (?:Exited with|Process .* exited with) (?:unexpected )?signal.*', distinctive: false}
  load_failure: {line: '(?:error: fatalError|\s*Testing cancelled because the build failed\.)', distinctive: false}
  refusal: ['error: Could not find Package\.swift.*', 'xcodebuild: error: .*']
samples:
  - command: swift test
    exit_code: 1
    output: |
      Test Suite 'All tests' started at 2026-01-01 10:00:00.000
      Test Case 'CartTests.testEmpty' passed (0.001 seconds)
      Test Case 'CartTests.testTax' failed (0.002 seconds)
      	 Executed 2 tests, with 1 failure (0 unexpected) in 0.003 (0.003) seconds
      	 Executed 2 tests, with 1 failure (0 unexpected) in 0.003 (0.003) seconds
      ✔ Test run with 0 tests passed after 0.001 seconds.
    expect: {passed: 1, failed: 1, failed_tests: [CartTests.testTax]}
