about: pytest 3 and later, with xdist, rerunfailures and pytest-cov.
called: [pytest, py.test, pytest-3]
code: python
environment: [PYTEST_ADDOPTS]
filters:
  keyword: {as: keywords, options: [-k EXPRESSION]}
options:
  valued: [-c, -p, -o, -W, -r, -n, --tb, --durations, --durations-min, --rootdir, --confcutdir, --basetemp, --config-file,
    --override-ini, --color, --code-highlight, --capture, --show-capture, --assert, --import-mode, --junitxml, --junit-xml,
    --junit-prefix, --html, --log-level, --log-cli-level, --log-cli-format, --log-file, --log-file-level, --log-format,
    --log-date-format, --log-disable, --verbosity, --numprocesses, --maxprocesses, --max-worker-restart, --dist, --tx, --timeout,
    --timeout-method, --session-timeout, --reruns, --reruns-delay, --only-rerun, --rerun-except, --count, --cov, --cov-report,
    --cov-config, --cov-fail-under, --cov-context, --cov-precision, --ds, --dc, --asyncio-mode, --randomly-seed, --pythonwarnings, --maxfail,
    --splits, --doctest-glob, --doctest-report, --lfnf, --last-failed-no-failures, --pdbcls, --hypothesis-profile,
    --hypothesis-seed, --json-report-file, --report-log, --alluredir, --browser, --base-url, --benchmark-json, --record-mode]
  leaves_out: [-m MARKS, --ignore PATH, --ignore-glob GLOB, --deselect TEST, --lf|--last-failed, --sw|--stepwise, --group N,
    --testmon, --picked]
  stops_early: [-x|--exitfirst]
  runs_nothing: [-V, --co|--collect-only|--collectonly, --fixtures, --fixtures-per-test, --markers, --setup-plan, --setup-only,
    --cache-show]
nests: true
counts_load_failures: true
failing_line: '== 1 failed, 3 passed in 0.12s =='
output:
  start: '=+ test session starts =+'
  summary:
    - '(?:=++ )?\d++ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|subtests)\b.* in [\d.]++ ?s(?:econds)?(?: \([\d:]++\))?(?: =++)?'
    - '(?:=++ )?no tests ran in [\d.]++ ?s(?:econds)?(?: =++)?'
  # Without its time, the line may have been cut short.
  totals: {line: '\d(?:\d*+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?)(?:, )?+){1,9}', distinctive: false}
  # With -qq, the dots are all that a pass prints.
  success: {line: '[.sxX]*+ ++\[100%\]', distinctive: false}
  passed_test:
    - '(?:\[gw\d++\] (?:\[ *+\d++%\] )?)?(?:PASSED|XPASS) (?<name>[^\s:]++::[^\s\[]++(?:\[.*?\](?= - |$))?).*'
    - '(?<name>[^\s:]++::.+?)(?: <- \S++)? (?:PASSED|XPASS)(?: .*)?'
  failed_test:
    - '(?:\[gw\d++\] (?:\[ *+\d++%\] )?)?(?:FAILED|ERROR|SUBFAIL\S*+(?: [^:]*[)\]])?) (?<name>[^\s:]++::[^\s\[]++(?:\[.*?\](?= - |$))?).*'
    - '(?<name>[^\s:]++::.+?)(?: <- \S++)? (?:FAILED|ERROR)(?: .*)?'
  failure:
    - {line: '(?:\S+\.py )?[.sxX]*+[FE][.sxXFE]*+ ++\[ *+\d++%\]', distinctive: false}
    - 'FAILED [^\s:]++::.*'
  load_failure:
    - '_+ ERROR collecting (?<name>\S++) _+'
    - {line: 'ERROR (?<name>[^\s:]+\.py)(?: - .*)?', distinctive: false}
    - 'ImportError while loading conftest ''(?<name>.*)''\.'
    - 'INTERNALERROR> Traceback.*'
  false_pass: '_+ ERROR at teardown of (?<name>.+) _+'
  repeated_failure: ['_+ ERROR at teardown of .*', 'SUBFAIL.*']
  problem: 'FAIL Required test coverage of .* not reached.*'
  refusal: 'ERROR: (?:file (?:or directory )?not found|not found|usage:|Wrong expression|module or package not found).*'
  stopped_early: '!+ (?:xdist\S++ )?(?:Interrupted: )?stopping after \d++ failures !+'
  interrupted: ['!+ KeyboardInterrupt !+', '!+ (?:_pytest\.outcomes\.)?Exit: .*', '!+ session-timeout: .*']
counts:
  passed: '(\d++) x?passed'
  failed: '(\d++) (?:failed|errors?)'
  skipped: '(\d++) (?:skipped|xfailed)'
samples:
  - command: pytest tests -k 'cart or tax'
    exit_code: 1
    output: |
      FAILED tests/test_cart.py::test_total[eur - net] - assert 4 == 3
      1 failed, 2 passed, 1 xfailed in 0.12s
    expect:
      passed: 2
      failed: 1
      skipped: 1
      failed_tests: ['tests/test_cart.py::test_total[eur - net]']
      scope: ['runner:pytest', 'in:.', 'in:tests', 'keyword:cart | tax']
  - command: pytest -q
    exit_code: 2
    output: |
      ____ ERROR collecting tests/test_cart.py ____
      ERROR tests/test_cart.py
      !!!! Interrupted: 1 error during collection !!!!
      1 error in 0.10s
    expect: {ended: load_failed, failed: 1}
  - command: pytest -q | tail -2
    output: |
      !!!! _pytest.outcomes.Exit: no database !!!!
      1 passed in 0.10s
    expect: {ended: interrupted, failed: 1}
  - command: pytest --cov --cov-fail-under 80 | tail -2
    output: |
      FAIL Required test coverage of 80% not reached. Total coverage: 71.00%
      ==== 6 passed in 0.31s ====
    expect: {ended: finished, passed: 6, failed: 1}
  - command: pytest tests/nothing.py
    exit_code: 4
    output: |
      no tests ran in 0.00s
      ERROR: file or directory not found: tests/nothing.py
    expect: {ended: refused}
