about: RSpec's progress and documentation formats.
called: [rspec]
code: ruby
environment: [SPEC_OPTS]
filters:
  keyword: {as: keywords, options: [-e|--example TEXT]}
options:
  valued: [-f|--format, -o|--out, -r|--require, -I, --seed, --order, -O|--options, -p|--profile, --default-path]
  leaves_out: [-t|--tag TAG, -E|--example-matches PATTERN, -P|--pattern GLOB, --exclude-pattern GLOB, --only-failures, -n|--next-failure]
  stops_early: [--fail-fast, -n|--next-failure]
  runs_nothing: [-v, --dry-run, --init]
failing_line: 4 examples, 1 failure
output:
  summary: '\d++ examples?, \d++ failures?(?:, .*)?'
  failed_test: 'rspec ''?\./\S++ # (?<name>.+)'
  load_failure: 'An error occurred while loading (?<name>\S+)\.'
  failure: '\d++ examples?, .* occurred outside of examples'
  problem: '(?:Line|Branch) coverage \(.*\) is below the expected minimum.*'
  refusal: ['LoadError: cannot load such file -- \S+_spec\.rb', '  cannot load such file -- \S+_spec\.rb']
  interrupted: 'RSpec is shutting down and will print the summary report.*'
counts:
  total: '^(\d++) examples?'
  failed: '(\d++) failures?'
  skipped: '(\d++) pending'
samples:
  - command: bundle exec rspec spec/cart_spec.rb:9
    exit_code: 1
    output: |
      3 examples, 1 failure, 1 pending

      rspec ./spec/cart_spec.rb:9 # Cart adds tax
    expect:
      passed: 1
      failed: 1
      failed_tests: [Cart adds tax]
      scope: ['runner:rspec', 'in:.', 'in:spec', 'in:spec/cart_spec.rb', 'in:spec/cart_spec.rb::9']
