about: AVA's default reporter.
called: [ava]
code: ava
filters:
  match: {as: choices, options: [-m|--match TITLE]}
  config: {as: variant, options: [--config FILE]}
options:
  valued: [-c|--concurrency, -T|--timeout, --node-arguments]
  stops_early: [--fail-fast]
  runs_nothing: [reset-cache]
failing_line: '  1 test failed'
output:
  totals: '  \d++ (?:tests? (?:passed|failed|skipped|todo)|known failures?)(?: \[.*)?'
  passed_test: '  ✔ (?<name>.+?)(?: \([\d.]++m?s\))?'
  failure: '  ✘ \[fail\]: .*'
  problem: ['  \d++ (?:uncaught exceptions?|unhandled rejections?|hooks? failed|tests? remained pending.*)', '  ✘ Timed out while running tests']
  empty: '  ✘ Couldn’t find any (?:matching tests|files to test).*'
counts:
  passed: '(\d++) tests? passed'
  failed: '(\d++) tests? failed'
  skipped: '(\d++) (?:tests? (?:skipped|todo)|known)'
samples:
  - command: ava
    exit_code: 1
    output: |2
        ✔ cart › is empty at first
        ✘ [fail]: cart › adds tax
        1 test failed
    expect: {passed: 1, failed: 1}
