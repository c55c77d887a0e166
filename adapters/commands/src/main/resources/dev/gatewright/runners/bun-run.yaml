about: Bun's scripts.
kind: tasks
called: [bun run, bun]
code: package.json
targets: script
filters:
  workspace: {as: packages, options: [-F|--filter NAME]}
options:
  folder: [--cwd]
  every_package: [--workspaces]
  quiet: true
output:
  echo: {line: '\$ (?<command>.+)', distinctive: false}
  failure: ['error: script "(?<task>[^"]++)" (?:exited with code|was terminated).*', {line: 'Exited with code [1-9]\d*+', distinctive: false}]
  unknown_target: 'error: Script not found "(?<name>.*)"'
samples:
  - command: bun run typecheck 2>&1 | tail -5
    output: $ tsc --noEmit
    expect: {errors: 0}
