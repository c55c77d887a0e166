about: Minitest, from a test file.
called: [ruby]
goal: '(?:.*/)?(?:\w+_test|test_\w+)\.rb'
code: ruby
environment: [TESTOPTS]
filters:
  name: {as: patterns, options: [-n|--name|-i|--include NAME]}
options:
  valued: [-I, -r, -s|--seed]
  leaves_out: [-e|--exclude NAME]
  stops_early: [-f|--fail-fast]
  runs_nothing: [-c]
failing_line: 4 runs, 4 assertions, 1 failures, 0 errors, 0 skips
output:
  start: '# Running:'
  summary: '\d++ (?:runs|tests), \d++ assertions, \d++ failures, \d++ errors, \d++ skips'
  failed_test: '(?<name>[A-Z][\w:]*+#test_.*?)(?: \[.*\])?:'
  problem: '(?:Line|Branch) coverage \(.*\) is below the expected minimum.*'
  empty: 'Nothing ran for filter: .*'
  interrupted: 'Interrupted\. Exiting\.\.\.'
counts:
  total: '^(\d++) '
  failed: '(\d++) (?:failures|errors)'
  skipped: '(\d++) skips'
samples:
  - command: ruby -Itest test/cart_test.rb
    exit_code: 1
    output: |
      CartTest#test_tax [test/cart_test.rb:9]:
      5 runs, 7 assertions, 1 failures, 0 errors, 1 skips
    expect: {passed: 3, failed: 1, skipped: 1, failed_tests: ['CartTest#test_tax']}
