about: SymPy's bin/test.
called: [bin/test]
code: python
targets: path_patterns
root: ..
filters:
  name: {as: patterns, options: [-k WORDS...]}
options:
  valued: [-t|--types, --seed, --timeout, --rerun, --tb]
  leaves_out: [--split PART]
counts_load_failures: true
failing_line: DO *NOT* COMMIT!
output:
  start: ['=+ test process starts =+', '=* ?tests finished: (?!.*seconds).*']
  # Long totals are wrapped, and exceptions come last in them.
  totals:
    - '=* ?tests finished: .*'
    - {line: '(?:\d++ (?:failed|skipped|expected to fail(?: but passed)?|exceptions), )*+in [\d.]++ seconds ?=*', distinctive: false}
  failed_test: '_*+ ?(?<name>\S+\.py:\w++) ?_*+'
  load_failure: {line: '_++ (?<name>\S+\.py) _++', distinctive: false}
  failure: 'DO \*NOT\* COMMIT!'
  end: '.*in [\d.]++ seconds ?=*'
counts:
  passed: '(?<!but )(\d++) passed'
  failed: '(\d++) (?:failed|exceptions)'
  skipped: '(\d++) (?:skipped|expected)'
samples:
  - command: bin/test sympy/core
    exit_code: 1
    output: |
      ____ sympy/core/tests/test_add.py:test_zero ____
       tests finished: 9 passed, 2 expected to fail,
      1 exceptions, in 2.10 seconds
      DO *NOT* COMMIT!
    expect: {passed: 9, failed: 1, skipped: 2, failed_tests: ['sympy/core/tests/test_add.py:test_zero']}
