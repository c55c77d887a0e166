about: Task.
kind: tasks
called: [task, go-task]
default_target: default
options:
  valued: [-t|--taskfile, -o|--output]
  folder: [-d|--dir]
  runs_nothing: [-l|--list, -a|--list-all, -n|--dry, --summary]
  quiet: true
  several: true
output:
  echo: 'task: \[(?<task>[^\]]++)\] (?<command>.+)'
  failure: 'task: Failed to run task "(?<task>[^"]++)".*'
  unknown_target: 'task: Task "(?<name>.*)" does not exist.*'
samples:
  - command: task test
    output: |
      task: [test] pytest
      6 passed in 0.05s
    expect: {passed: 6, starts: [['runner:pytest', 'in:.']]}
