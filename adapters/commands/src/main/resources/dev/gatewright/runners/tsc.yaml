about: The TypeScript compiler, plain or pretty.
kind: build
called: [tsc, vue-tsc, tsgo]
style: whole
filters:
  with: {as: extras, options: [--strict]}
options:
  valued: [--lib, -t|--target, -m|--module, --moduleResolution, --jsx, --outDir, --rootDir, --types, --typeRoots, --baseUrl, --tsBuildInfoFile]
  folder: [-p|--project]
  runs_nothing: [-v, --init, --showConfig, --listFilesOnly, --clean]
  quiet: true
output:
  error:
    - '(?<file>\S[^"]*?)\((?<line>\d++),(?<column>\d++)\): error (?<rule>TS\d++): (?<message>.*)'
    - '(?<file>\S[^"]*?):(?<line>\d++):(?<column>\d++) - error (?<rule>TS\d++): (?<message>.*)'
    - 'error (?<rule>TS\d++): (?<message>.*)'
  totals:
    - '(?:\[?\d[^A-Z]{0,12}(?:[AP]M)?\]? (?:- )?)?Found \d++ errors?(?:\. Watching.*| in (?:the same file, .*|\d++ files\.|\S+:\d++))'
    - {line: '(?:\[?\d[^A-Z]{0,12}(?:[AP]M)?\]? (?:- )?)?Found \d++ errors?\.', distinctive: false}
  failure: 'Errors  Files'
  restart: '.*Starting incremental compilation\.\.\.'
  refusal: ['error TS(?:5023|5057|5058|6053): .*', 'tsc: The TypeScript Compiler - Version .*', '.*This is not the tsc command you are looking for.*']
counts:
  failed: 'Found (\d++)'
samples:
  - command: npx tsc --noEmit | head
    output: "src/cart.ts(3,7): error TS2304: Cannot find name 'tax'."
    expect: {errors: 1}
  - command: npx tsc --noEmit | tail -5
    expect: {ended: finished, errors: 0}
  - command: npx tsc --noEmit | grep cart
    expect: {ended: unseen}
