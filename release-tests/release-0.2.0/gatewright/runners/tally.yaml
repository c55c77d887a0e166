about: A runner of this project's own.
called: [tally]
output:
  summary: 'Tally: \d+ ok, \d+ bad.*'
counts: {passed: '(\d+) ok', failed: '(\d+) bad', skipped: '(\d+) left out'}
samples:
  - {command: tally, exit_code: 1, output: 'Tally: 1 ok, 1 bad', expect: {passed: 1, failed: 1}}
