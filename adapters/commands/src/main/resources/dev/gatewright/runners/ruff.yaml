about: Ruff's linter, in its full and concise formats.
kind: build
called: [ruff check]
options:
  valued: [--config, --output-format, -o|--output-file, --target-version, --line-length, --cache-dir, --extend-select, --fixable, --unfixable]
  leaves_out: [--select RULES, --ignore RULES, --extend-ignore RULES, --exclude PATHS, --extend-exclude PATHS, --per-file-ignores RULES]
  runs_nothing: [--show-files, --show-settings, --diff, --fix-only]
  quiet: true
output:
  error:
    - '(?<file>\S+\.(?:pyi?|ipynb)):(?<line>\d++):(?<column>\d++): (?<rule>[A-Z]++\d++|SyntaxError|invalid-syntax):? (?:\[\*\] )?(?<message>.*)'
    - {line: '(?<rule>[A-Z]{1,5}\d{3,4}|invalid-syntax):? (?:\[\*\] )?(?<message>\S.*)', distinctive: false}
  error_place: ' +--> (?<file>.+):(?<line>\d++):(?<column>\d++)'
  sign: '\[\*\] \d++ fixable with .*'
  totals: {line: 'Found \d++ errors?(?: \(\d++ fixed, \d++ remaining\))?\.', distinctive: false}
  success: 'All checks passed!'
counts:
  failed: ['^Found (\d++) errors?\.', '(\d++) remaining']
samples:
  - command: ruff check --exit-zero .
    output: |
      F401 [*] `os` imported but unused
       --> cart.py:1:8
      Found 1 error.
    expect: {errors: 1}
  - command: ruff check --fix . | tail -1
    output: Found 3 errors (3 fixed, 0 remaining).
    expect: {errors: 0}
