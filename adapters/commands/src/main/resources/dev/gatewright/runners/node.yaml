about: The TAP and spec reporters of node --test.
called: [node --test, tsx --test]
code: node
style: whole
environment: [NODE_OPTIONS]
filters:
  name: {as: patterns, options: [--test-name-pattern PATTERN]}
options:
  valued: [-r|--require, --import, --loader, --env-file, --test-reporter, --test-reporter-destination, --test-concurrency,
    --test-timeout, --test-isolation, --test-coverage-include, --test-coverage-exclude, --conditions|-C]
  leaves_out: [--test-skip-pattern PATTERN, --test-shard PART, --test-only]
  runs_nothing: [-v]
hides: [bats]
counts_load_failures: true
failing_line: '# fail 1'
output:
  start: {line: '# Subtest: .*', distinctive: true}
  totals: '[#ℹ] (?:pass|fail|cancelled|skipped|todo) \d++'
  end: '[#ℹ] duration_ms [\d.]++'
  passed_test: [' *ok \d++ - (?<name>.*)', ' *✔ (?<name>.*) \([\d.]++ms\)']
  failed_test: [' *not ok \d++ - (?<name>.*)', ' *✖ (?<name>.*) \([\d.]++ms\)']
  skipped_test: ' *(?:not )?ok \d++ - .* # (?:SKIP|TODO).*'
  not_a_test: [' *type: ''suite''', ' *▶ (?<name>.*?)(?: \([\d.]++ms\))?']
  # A file counts as a test if it has none, or none that the filter selects.
  false_pass: '(?:ok \d++ - |✔ )(?<name>(?:/.*|\S+)\.[cm]?[jt]s)(?: \([\d.]++ms\))?'
  load_failure: {line: '(?:not ok \d++ - |✖ )(?<name>(?:/.*|\S+)\.[cm]?[jt]s)(?: \([\d.]++ms\))?', distinctive: false}
  problem: '[#ℹ] Error: [\d.]++% \w++ coverage does not meet threshold.*'
  refusal: 'Could not find ''.*'''
counts:
  passed: 'pass (\d++)'
  failed: '(?:fail|cancelled) (\d++)'
  skipped: '(?:skipped|todo) (\d++)'
samples:
  - command: node --test
    exit_code: 1
    output: |
      # Subtest: cart
          not ok 1 - adds tax
      not ok 1 - cart
        type: 'suite'
      # pass 2
      # fail 1
      # cancelled 0
      # duration_ms 51.2
    expect: {passed: 2, failed: 1, failed_tests: [adds tax]}
