about: npm's scripts. Its echo of a script is pnpm's too.
kind: tasks
called: [npm run, npm run-script, npm]
code: package.json
targets: task
filters:
  workspace: {as: packages, options: [-w|--workspace NAME]}
options:
  valued: [--loglevel, --script-shell]
  folder: [--prefix|-C]
  every_package: [--workspaces|-ws|--ws]
  # It goes on after a workspace fails, and does not say so again at the end.
  no_recap: [--workspaces|-ws|--ws]
style: whole
output:
  task: '> (?:(?<package>\S+)@\S*+ )?(?<task>[\w:.-]++)(?: (?<folder>(?:/|[A-Z]:\\).*))?'
  task_echo: '> (?<command>.+)'
  failure: ['npm (?:error|ERR!) Lifecycle script `(?<task>[^`]++)` failed.*', 'npm ERR! code ELIFECYCLE', 'npm ERR! Test failed.*']
  unknown_target: 'npm (?:error|ERR!) (?:[Mm]issing script:|No workspaces found:|enoent Could not read) ?(?<name>.*)'
samples:
  - command: npm test -- cart
    output: |
      > shop@1.0.0 test
      > jest cart
      Tests:       3 passed, 3 total
    expect:
      passed: 3
      scope: ['command:npm test -- cart']
      starts: [['runner:jest', 'in:.', 'file:cart', 'config:(default)']]
  - command: npm run validate
    output: 'Tests:       3 passed, 3 total'
    expect: {passed: 3, failed: 0}
  - command: npm test
    output: |
      > shop@1.0.0 test
      > echo fine
      fine
    expect: {ended: unread}
