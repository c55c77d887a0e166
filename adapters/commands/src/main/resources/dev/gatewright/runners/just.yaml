about: just, which echoes each line of a recipe.
kind: tasks
called: [just]
targets: task
default_target: default
options:
  valued: [-f|--justfile, --set, --shell]
  folder: [-d|--working-directory]
  runs_nothing: [-l|--list, -n|--dry-run, -s|--show, --summary, --dump]
  quiet: true
  several: true
output:
  echo: {line: '(?<command>[\w./].*)', distinctive: false}
  failure: 'error: [Rr]ecipe `(?<task>[^`]++)` failed.*'
  unknown_target: 'error: [Jj]ustfile does not contain recipes? (?<name>.*)'
samples:
  - command: just test
    output: |
      pytest -q
      6 passed in 0.05s
    expect: {passed: 6, starts: [['runner:pytest', 'in:.']]}
