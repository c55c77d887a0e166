about: pnpm's scripts, in one package or in many at once.
kind: tasks
called: [pnpm run, pnpm]
code: package.json
targets: script
filters:
  workspace: {as: packages, options: [-F|--filter|--filter-prod NAME]}
options:
  valued: [--workspace-concurrency, --reporter, --loglevel]
  folder: [-C|--dir]
  every_package: [-r|--recursive]
  quiet: true
output:
  echo: '(?<folder>[\w./@-]++) (?<task>[a-z][\w:-]*+)\$ (?<command>.+)'
  prefixed: '(?<stream>[\w./@-]++ [a-z][\w-]*+(?::[\w-]++)*+):(?: |$)(?<line>.*)'
  failure: ['\W*ELIFECYCLE\W.*', '\W*ERR_PNPM_RECURSIVE_(?:RUN_FIRST_|EXEC_FIRST_)?FAIL\b.*', 'Summary: [1-9]\d*+ fails, .*', {line: 'Exit status [1-9]\d*+', distinctive: false}]
  unknown_target: '\W*ERR_PNPM_(?:RECURSIVE_RUN_)?NO_(?:SCRIPT|IMPORTER_MANIFEST_FOUND)(?<name>.*)'
  empty: 'No projects matched the filters .*'
samples:
  - command: pnpm -r test
    exit_code: 1
    output: |
      packages/cart test$ vitest run
      packages/tax test$ vitest run
      packages/tax test:       Tests  2 passed (2)
      packages/cart test:       Tests  1 failed | 4 passed (5)
       ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  cart@1.0.0 test: `vitest run`
    expect: {passed: 6, failed: 1}
