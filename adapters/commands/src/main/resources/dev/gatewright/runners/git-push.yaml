about: The hooks that git runs at a push.
kind: tasks
called: [git push]
targets: none
default_target: push
options:
  valued: [-c]
  folder: [-C]
  several: true
samples:
  - command: git push origin main
    output: 6 passed in 0.05s
    expect: {passed: 6, scope: ['command:git push']}
