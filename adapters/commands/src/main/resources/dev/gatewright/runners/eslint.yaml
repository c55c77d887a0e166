about: ESLint's stylish format.
kind: build
called: [eslint, eslint.js, next lint]
filters:
  with: {as: extras, options: [--max-warnings N]}
options:
  valued: [-c|--config, --ext, -f|--format, -o|--output-file, --cache-location, --cache-strategy, --parser, --plugin, --fix-type, --env]
  leaves_out: [--rule RULE, --ignore-pattern GLOB, --no-eslintrc|--no-config-lookup]
  runs_nothing: [-v, --init, --print-config FILE, --env-info]
  quiet: true
output:
  file: '(?<file>(?:/|\./|[A-Z]:\\)\S.*\.\w++)'
  error: ' +(?<line>\d++):(?<column>\d++) ++error  ++(?<message>.+?)(?:  ++(?<rule>[\w@/-]++))?'
  totals: '✖ \d++ problems? \(\d++ errors?, \d++ warnings?\)'
  failure: ['ESLint found too many warnings.*', 'Oops! Something went wrong! :\(']
  refusal: ['No files matching the pattern .*', 'ESLint couldn''t find .*']
counts:
  failed: '\((\d++) errors?'
samples:
  - command: eslint src | tail
    output: |
      /project/src/cart.js
        3:7  error    'tax' is not defined  no-undef
        9:1  warning  Unexpected console statement  no-console
      ✖ 2 problems (1 error, 1 warning)
    expect: {errors: 1}
