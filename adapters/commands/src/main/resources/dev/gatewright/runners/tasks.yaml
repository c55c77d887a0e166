about: Other task runners, which are known only by a task's name and by what it prints; and a shell's trace.
kind: tasks
called: [rake, composer run, composer run-script, composer, hatch run, hatch, poe, invoke, deno task, lerna run, sbt, bazel, dart, flutter]
targets: task
options:
  several: true
output:
  echo: '\+ (?<command>.+)'
  prefixed: '(?<stream>[a-z][\w.-]*[-_]\d++) ++\|(?: |$)(?<line>.*)'
  failure: ['rake aborted!', 'Script .* returned with error code \d++', 'husky - \S++ (?:script failed|hook exited with code).*']
samples:
  - command: ./ci/all.sh
    output: |
      + pytest tests
      6 passed in 0.05s
    expect: {passed: 6, scope: ['command:ci/all.sh'], starts: [['runner:pytest', 'in:.', 'in:tests']]}
  - command: bundle exec rake test
    output: 5 runs, 7 assertions, 0 failures, 0 errors, 0 skips
    expect: {passed: 5}
