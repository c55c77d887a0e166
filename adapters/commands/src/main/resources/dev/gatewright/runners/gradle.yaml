about: Gradle, which counts tests only when some fail.
called: [gradle, gradlew]
goal: '(?:.*:)?(?:check|build|test|test[A-Z]\w*Test|(?!compile|clean|assemble)\w+Tests?)'
code: gradle
style: whole
targets: gradle_tasks
filters:
  test: {as: classes, options: [--tests CLASS]}
options:
  valued: [--console, --max-workers, --warning-mode, -g|--gradle-user-home, -I|--init-script]
  folder: [-p|--project-dir]
  leaves_out: [--exclude-task|-x TASK]
  runs_nothing: [-m|--dry-run, --task NAME]
  stops_early: [--fail-fast]
  quiet: [-q|--quiet]
  several: true
failing_line: BUILD FAILED in 3s
output:
  start: {line: '> Task :.*', distinctive: false}
  part_passed: '> Task \S*:(?:test|(?!compile)\w*Test)(?: (?:UP-TO-DATE|FROM-CACHE))?'
  empty: ['> Task \S*:(?:test|(?!compile)\w*Test) (?:NO-SOURCE|SKIPPED)', '.*No tests found for given includes.*']
  totals: '\d++ tests? completed, \d++ failed.*'
  failed_test: '(?<name>[^>\s].* > (?!initializationError).+) FAILED'
  success: {line: 'BUILD SUCCESSFUL in .*', distinctive: false}
  failure: {line: 'BUILD FAILED in .*', distinctive: false}
  end: 'BUILD (?:SUCCESSFUL|FAILED) in .*'
  load_failure: {line: '> Task \S*:(?<name>compile\w++) FAILED', distinctive: false}
  refusal: '(?:Task ''.*'' not found in|Cannot locate tasks that match|Directory ''.*'' does not contain a Gradle build|Unknown command-line option).*'
counts:
  total: '^(\d++) tests?'
  failed: '(\d++) failed'
  skipped: '(\d++) skipped'
samples:
  - command: ./gradlew :cart:test
    exit_code: 1
    output: |
      > Task :cart:test
      CartTest > addsTax() FAILED
      5 tests completed, 1 failed, 1 skipped
      BUILD FAILED in 3s
    expect: {passed: 3, failed: 1, skipped: 1, failed_tests: [CartTest > addsTax()]}
  - command: gradle test
    output: |
      > Task :test NO-SOURCE
      BUILD SUCCESSFUL in 1s
    expect: {passed: 0}
