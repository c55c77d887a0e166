about: Rails' test command.
called: [rails test, rails t]
same_tests_as: minitest
code: ruby
prints_like: minitest
filters:
  name: {as: patterns, options: [-n|--name|-i|--include NAME]}
options:
  valued: [-s|--seed, -e|--environment]
  leaves_out: [--exclude NAME]
  stops_early: [-f|--fail-fast]
samples:
  - command: bin/rails test test/models
    output: 5 runs, 7 assertions, 0 failures, 0 errors, 0 skips
    expect: {passed: 5, failed: 0, scope: ['runner:minitest', 'in:.', 'in:test', 'in:test/models']}
