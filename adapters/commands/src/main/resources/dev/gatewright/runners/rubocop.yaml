about: RuboCop.
kind: build
called: [rubocop]
options:
  valued: [-c|--config, -f|--format, -o|--out, -r|--require, --cache]
  leaves_out: [--only COPS, --except COPS, -l|--lint, -x|--fix-layout, --fail-level LEVEL]
  runs_nothing: [-v, -V, -L|--list-target-files, --show-cops, --init, --auto-gen-config]
output:
  error: '(?<file>\S[^:]*+):(?<line>\d++):(?<column>\d++): [RCWEF]: (?:\[Correctable\] )?(?<rule>\w++/[\w/]++): (?<message>.*)'
  success: '\d++ files? inspected, no offenses detected'
  failure: '\d++ files? inspected, \d++ offenses? detected(?:, \d++ offenses? auto-?correctable)?'
  sign: '\d++ files? inspected, .*'
  refusal: 'Error: No such file or directory: .*'
samples:
  - command: bundle exec rubocop | tail
    output: |
      lib/cart.rb:1:1: W: Lint/UselessAssignment: Useless assignment to variable - x.
      lib/cart.rb:2:6: C: [Correctable] Layout/SpaceInsideParens: Space inside parentheses detected.
      1 file inspected, 2 offenses detected, 1 offense autocorrectable
    expect: {errors: 2}
  - command: rubocop -a
    output: |
      lib/cart.rb:2:6: C: [Corrected] Layout/SpaceInsideParens: Space inside parentheses detected.
      1 file inspected, 1 offense detected, 1 offense corrected
    expect: {ended: finished, errors: 0}
