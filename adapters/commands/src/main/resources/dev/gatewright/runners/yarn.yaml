about: Yarn's scripts.
kind: tasks
called: [yarn run, yarn]
code: package.json
targets: script
filters:
  workspace: {as: packages, options: [--workspace NAME]}
options:
  folder: [--cwd]
  every_package: [--workspaces]
output:
  echo: {line: '\$ (?<command>.+)', distinctive: false}
  failure: ['error Command failed with exit code \d++\.', 'The command failed (?:for|in) workspace.*']
  unknown_target: '(?:error Command |Usage Error: Couldn''t find a script named )"(?<name>.*)"(?: not found)?\..*'
samples:
  - command: yarn test
    output: |
      $ mocha test/unit
        4 passing (9ms)
    expect: {passed: 4, starts: [['runner:mocha', 'in:.', 'in:test', 'in:test/unit', 'config:(default)']]}
