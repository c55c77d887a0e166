about: Jasmine's console reporter.
called: [jasmine]
code: jasmine
filters:
  name: {as: patterns, options: [--filter PATTERN]}
  config: {as: variant, options: [--config FILE]}
options:
  stops_early: [--fail-fast]
  runs_nothing: [init, examples]
failing_line: 4 specs, 1 failure
output:
  summary: '\d++ specs?, \d++ failures?(?:, \d++ pending specs?)?'
  empty: 'No specs found'
counts:
  total: '^(\d++) specs?'
  failed: '(\d++) failures?'
  skipped: '(\d++) pending'
samples:
  - command: npx jasmine
    exit_code: 3
    output: 6 specs, 1 failure, 2 pending specs
    expect: {passed: 3, failed: 1, skipped: 2}
