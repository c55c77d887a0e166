about: Jest's default reporter, also under react-scripts.
called: [jest, jest.js, react-scripts test]
code: jest
targets: path_patterns
filters:
  name: {as: patterns, options: [-t|--testNamePattern PATTERN]}
  config: {as: variant, options: [-c|--config FILE]}
options:
  valued: [-w|--maxWorkers, --rootDir, --reporters, --outputFile, --env|--testEnvironment, --testTimeout, --coverageDirectory,
    --coverageReporters, --coverageProvider, --coverageThreshold, --collectCoverageFrom, --seed, --cacheDirectory, --maxConcurrency,
    --setupFilesAfterEnv, --workerIdleMemoryLimit, --preset]
  targets: [--testPathPattern|--testPathPatterns]
  leaves_out: [--testPathIgnorePatterns PATTERNS..., --shard PART, --selectProjects NAMES..., --ignoreProjects NAMES...,
    --changedSince REVISION, --onlyChanged|-o, --onlyFailures|-f, --lastCommit, --findRelatedTests, --testMatch GLOBS...,
    --testRegex PATTERN, --roots FOLDERS..., --projects FOLDERS...]
  stops_early: [-b|--bail]
  runs_nothing: [-v, --listTests, --showConfig, --clearCache, --init]
failing_line: 'Tests:       1 failed, 3 passed, 4 total'
test_id: '{file} › {name}'
output:
  summary: 'Tests: ++(?:\d.*, )?\d++ total'
  file: ' ?(?:FAIL|PASS) ++(?:\S++ )??(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?'
  failed_test: '  ● (?<name>(?!Console$).+)'
  failure: ['FAIL (?:\S++ )??\S+\.[cm]?[jt]sx?(?: \(.*\))?', {line: ' FAIL  \S+\.[cm]?[jt]sx?', distinctive: false}, 'Test Suites: .*\d failed.*']
  load_failure: '  ● Test suite failed to run'
  problem: 'Jest: .*threshold.*'
  empty: 'No tests found(?:, exiting with code| related to).*'
  refusal: ['● Unrecognized CLI Parameters?:', 'Error: (?:Can''t find a root directory|Could not find a config file).*']
counts:
  passed: '(\d++) passed'
  failed: '(\d++) failed'
  skipped: '(\d++) (?:skipped|todo)'
samples:
  - command: npx jest src/cart
    exit_code: 1
    output: |
      FAIL src/cart/total.test.js
        ● cart › adds tax
      FAIL src/cart/tax.test.js
        ● Test suite failed to run
      Test Suites: 2 failed, 2 total
      Tests:       1 failed, 2 passed, 3 total
    expect: {passed: 2, failed: 2, failed_tests: [src/cart/total.test.js › cart › adds tax]}
  - command: jest --passWithNoTests nothing
    output: No tests found, exiting with code 0
    expect: {passed: 0, failed: 0}
