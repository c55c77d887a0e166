about: The hooks that git runs at a commit.
kind: tasks
called: [git commit]
targets: none
default_target: commit
options:
  valued: [-m|--message, -F|--file, -c]
  folder: [-C]
  several: true
samples:
  - command: git commit -m 'Add tax'
    exit_code: 1
    output: 1 failed, 5 passed in 0.05s
    expect: {passed: 5, failed: 1, scope: ['command:git commit']}
