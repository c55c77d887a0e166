about: make, which echoes each line of a recipe.
kind: tasks
called: [make, gmake]
default_target: build
options:
  valued: [-f|--file|--makefile, -I, -o, -W]
  folder: [-C|--directory]
  runs_nothing: [-n|--dry-run|--just-print, -q|--question, -p, -v]
  keeps_going: [-k|--keep-going]
  no_recap: [-i|--ignore-errors]
  quiet: true
  several: true
output:
  echo: {line: '(?<command>[\w./].*)', distinctive: false}
  failure: ['g?make(?:\[\d++\])?: \*\*\* \[(?:\S+:\d++: )?(?<task>[^\]]++)\] .*', 'g?make: Target .* not remade because of errors\.']
  unknown_target: 'g?make: \*\*\* No (?:rule to make target|targets specified)(?<name>.*)'
samples:
  - command: make check 2>&1 | tail -20
    output: |
      pytest tests
      6 passed in 0.05s
      mypy src
      make: *** [Makefile:3: check] Error 1
    expect: {passed: 6, failed: 1, starts: [['runner:pytest', 'in:.', 'in:tests']]}
