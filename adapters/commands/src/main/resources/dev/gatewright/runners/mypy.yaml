about: mypy.
kind: build
called: [mypy]
filters:
  with: {as: extras, options: [--strict, --check-untyped-defs, --disallow-untyped-defs]}
options:
  valued: [--config-file, --python-version, --cache-dir, --platform, --follow-imports, --enable-error-code]
  targets: [-p|--package, -m|--module]
  leaves_out: [--exclude PATTERN, --disable-error-code CODE, --ignore-missing-imports]
  runs_nothing: [-V]
output:
  error: '(?<file>\S+\.pyi?):(?<line>\d++)(?::(?<column>\d++))?: error: (?<message>.*?)(?:  \[(?<rule>[a-z-]++)\])?'
  totals: 'Found \d++ errors? in \d++ files? \(.*\)'
  success: 'Success: no issues found in .*'
  refusal: 'mypy: (?:error: )?(?:can''t|[Cc]annot) read file .*'
counts:
  failed: 'Found (\d++)'
samples:
  - command: mypy . | tail -2
    output: |
      cart.py:9: error: Missing return statement  [return]
      Found 3 errors in 2 files (checked 7 source files)
    expect: {errors: 3}
