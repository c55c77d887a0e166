about: Pyright.
kind: build
called: [pyright, basedpyright]
options:
  valued: [--pythonversion, --pythonpath, --level, --venvpath]
  folder: [-p|--project]
output:
  error: '  (?<file>\S.*\.pyi?):(?<line>\d++):(?<column>\d++) - error: (?<message>.*?)(?: \((?<rule>report\w++)\))?'
  totals: '\d++ errors?, \d++ warnings?, \d++ (?:informations?|notes?)'
counts:
  failed: '^(\d++) errors?'
samples:
  - command: pyright | tail -1
    output: 0 errors, 2 warnings, 0 informations
    expect: {errors: 0}
