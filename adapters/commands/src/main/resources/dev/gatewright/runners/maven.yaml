about: Maven with Surefire or Failsafe, which print totals for each module.
called: [mvn, mvnw, mvnd]
goal: 'test|package|integration-test|verify|install|deploy|surefire:test'
code: maven
style: maven
targets: maven_goals
environment: [MAVEN_ARGS]
filters:
  test: {as: classes, options: [-Dtest CLASSES]}
  profiles: {as: extras, options: [-P|--activate-profiles NAMES]}
options:
  valued: [-s|--settings, -gs, -T|--threads, -l|--log-file]
  folder: [-f|--file]
  targets: [-pl|--projects]
  leaves_out: [-Dgroups NAMES, -DexcludedGroups NAMES, -Dit.test CLASSES, -DskipITs, --resume-from|-rf MODULE, --non-recursive|-N]
  runs_nothing: [-v, -DskipTests, -Dmaven.test.skip]
  quiet: [-q|--quiet]
  several: true
failing_line: '[INFO] BUILD FAILURE'
output:
  start: {line: '\[INFO\] Scanning for projects\.\.\.', distinctive: false}
  totals: '(?:\[[A-Z]++\] )?Tests run: \d++, Failures: \d++, Errors: \d++, Skipped: \d++(?:, Flakes: \d++)?'
  success: {line: '\[INFO\] BUILD SUCCESS', distinctive: false}
  end: '\[INFO\] BUILD (?:SUCCESS|FAILURE)'
  # A class that fails as a whole is no test.
  failed_test: '(?:\[ERROR\] )?(?!Tests run)(?<name>[\w$.]+\.[a-z_][^.\s]*+.*?)(?: --| ) Time elapsed.*<<< (?:FAILURE|ERROR)!'
  failure:
    - {line: '\[INFO\] BUILD FAILURE', distinctive: false}
    - {line: '\[ERROR\] .*(?:\[Help 1\]|Failed to execute goal|mvn <args> -rf).*', distinctive: false}
    - '.*Tests run: .*<<< (?:FAILURE|ERROR)!.*'
  load_failure: {line: '\[ERROR\] COMPILATION ERROR.*', distinctive: false}
  empty:
    - {line: '\[INFO\] (?:No tests to run|Tests are skipped)\.', distinctive: false}
    - '\[ERROR\] .*No tests (?:matching pattern|were executed).*'
  refusal: '\[ERROR\] .*(?:Unknown lifecycle phase|there is no POM in this directory|Could not find the selected project|POM file .* does not exist).*'
  stopped_early: '\[INFO\] .* \.*+ ?SKIPPED'
counts:
  total: 'Tests run: (\d++)'
  failed: '(?:Failures|Errors): (\d++)'
  skipped: 'Skipped: (\d++)'
samples:
  - command: ./mvnw -B test -Dtest=CartTest
    exit_code: 1
    output: |
      [ERROR] shop.CartTest.addsTax -- Time elapsed: 0.01 s <<< FAILURE!
      [ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0
      [INFO] BUILD FAILURE
      [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.4:test
    expect: {passed: 2, failed: 1, failed_tests: [shop.CartTest.addsTax]}
  - command: mvn -q verify
    expect: {ended: finished, failed: 0}
