about: tox. What follows -- is read as pytest's arguments.
called: [tox run, tox r, tox run-parallel, tox p, tox]
starts_others: true
passes_to: pytest
filters:
  environment: {as: choices, options: [-e NAMES]}
options:
  valued: [-c|--conf, --workdir, --root, -p|--parallel, -x|--override]
  leaves_out: [-f FACTOR, -m LABEL]
  runs_nothing: [-l, -a, --listenvs, --showconfig, --notest, list, l, config, c, devenv]
  several: true
output:
  echo: ['(?<task>[\w.-]++): commands\[\d++\](?: \S++)?> (?<command>.*)', '(?<task>[\w.-]++) run-test: commands\[\d++\] \| (?<command>.*)']
  failure: [' *[\w.-]++: FAIL code .*', ' *evaluation failed :\(.*', 'ERROR: ++[\w.-]++: commands failed']
  success: ' *congratulations :\).*'
  refusal: '.*provided environments not found in configuration file.*'
samples:
  - command: tox 2>&1 | tail -20
    output: |
      py312: commands[0]> pytest
      ==== 6 passed in 0.05s ====
        py312: OK (0.50=setup[0.10]+cmd[0.40] seconds)
        types: FAIL code 1 (0.90=setup[0.10]+cmd[0.80] seconds)
        evaluation failed :( (1.50 seconds)
    expect: {passed: 6, failed: 1, starts: [['runner:pytest', 'in:.']]}
