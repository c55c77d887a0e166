about: mise's tasks. Its prefix is that of concurrently and npm-run-all too.
kind: tasks
called: [mise run, mise]
targets: task
options:
  valued: [-j|--jobs, -o|--output]
  folder: [-C|--cd]
  runs_nothing: [-n|--dry-run]
  quiet: true
  several: true
output:
  echo: '\[(?<task>[a-z][\w:.-]*+)\] \$ (?<command>.+)'
  prefixed: '\[(?<stream>(?!gw\d)[a-z0-9][\w:.-]*+) *+\](?: |$)(?<line>.*)'
  failure: '\[(?<task>[a-z][\w:.-]*+)\] ERROR task failed'
  unknown_target: '.*no task (?<name>\S++) found.*'
samples:
  - command: mise run test:slow
    output: |
      [test:slow] $ go test -tags=slow ./...
      ok  	example.com/shop/cart	0.012s
    expect: {failed: 0, starts: [['runner:go', 'in:.', 'tags:slow']]}
