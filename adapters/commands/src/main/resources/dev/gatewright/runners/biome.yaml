about: Biome's linter and checker.
kind: build
called: [biome check, biome lint, biome ci]
options:
  valued: [--config-path, --reporter, --max-diagnostics, --diagnostic-level]
  leaves_out: [--only RULE, --skip RULE, --changed, --staged]
output:
  file: '(?<file>\S+?)(?::\d++:\d++)? [a-z][\w/]*+ .*━++'
  error: {line: '  × (?<message>(?!Some errors were emitted).*)', distinctive: false}
  sign: 'Checked \d++ files? in .*'
  totals: {line: 'Found \d++ errors?\.', distinctive: false}
  failure: ' +× Some errors were emitted while .*'
  success: 'Checked \d++ files? in .*'
counts:
  failed: 'Found (\d++)'
samples:
  - command: biome check . 2>&1 | tail -4
    output: |
      Checked 12 files in 9ms. No fixes applied.
      Found 2 errors.
    expect: {errors: 2}
