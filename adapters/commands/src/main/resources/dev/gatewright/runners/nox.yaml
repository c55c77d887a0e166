about: nox. What follows -- is read as pytest's arguments.
called: [nox]
starts_others: true
passes_to: pytest
filters:
  session: {as: choices, options: [-s|-e|--session|--sessions NAMES...]}
options:
  valued: [-f|--noxfile, --envdir, -db|--default-venv-backend]
  leaves_out: [-k|--keywords EXPRESSION, -t|--tags TAGS..., -p|--python VERSIONS...]
  runs_nothing: [-l|--list|--list-sessions, --install-only]
  several: true
output:
  echo: 'nox > (?<command>[a-z].*)'
  failure: ['nox > Session \S++ failed.*', 'nox > \* \S+: failed.*']
samples:
  - command: nox -s tests
    output: |
      nox > pytest tests
      ==== 6 passed in 0.05s ====
      nox > Session tests was successful.
    expect: {passed: 6, failed: 0}
  - command: nox 2>&1 | tail -2
    output: |
      nox > * tests: failed
      nox > * lint: success
    expect: {failed: 1}
