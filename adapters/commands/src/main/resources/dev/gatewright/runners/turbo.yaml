about: Turborepo.
kind: tasks
called: [turbo run, turbo]
code: package.json
filters:
  workspace: {as: packages, options: [-F|--filter NAME, --affected]}
options:
  valued: [--concurrency, --cache-dir, --output-logs, --log-order, --env-mode, --ui]
  folder: [--cwd]
  runs_nothing: [--dry|--dry-run, --graph]
  every_package: true
  several: true
output:
  prefixed: '(?<stream>[\w./@-]++(?::[a-z][\w-]*+)++):(?: |$)(?<line>.*)'
  success: ' *Tasks: ++([1-9]\d*+) successful, \1 total'
  empty: ' *Tasks: ++0 successful, 0 total'
  failure: ['Failed: ++\S+#.*', ' *ERROR  run failed: .*']
samples:
  - command: turbo run test 2>&1 | tail -3
    output: |2
       Tasks:    2 successful, 2 total
      Cached:    2 cached, 2 total
        Time:    41ms >>> FULL TURBO
    expect: {ended: finished, failed: 0}
