about: Oxlint.
kind: build
called: [oxlint]
filters:
  with: {as: extras, options: [-D|--deny RULE, --max-warnings N]}
options:
  valued: [-c|--config, -f|--format, -W|--warn, --tsconfig, --threads, --ignore-path]
  leaves_out: [-A|--allow RULE, --ignore-pattern GLOB]
  runs_nothing: [-V, --init, --rules, --print-config]
output:
  error: '  [x×] (?<rule>[\w-]++\([\w/-]++\)): (?<message>.*)'
  error_place: ' ++(?:,-|╭─)\[(?<file>[^\]:]++):(?<line>\d++):(?<column>\d++)\]'
  totals: 'Found \d++ warnings? and \d++ errors?\.'
  failure: 'Exceeded maximum number of warnings.*'
counts:
  failed: 'and (\d++) error'
samples:
  - command: npx oxlint src | tail -20
    output: |2
        x eslint(no-debugger): `debugger` statement is not allowed
         ,-[src/cart.js:1:1]
      Found 2 warnings and 1 error.
    expect: {errors: 1}
  - command: npx oxlint | tail -2
    output: Found 3 warnings and 0 errors.
    expect: {ended: finished, errors: 0}
