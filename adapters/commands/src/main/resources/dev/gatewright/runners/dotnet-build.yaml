about: dotnet build.
kind: build
called: [dotnet build]
code: dotnet
compiles: true
style: colons
options:
  valued: [-c|--configuration, -v|--verbosity, -r|--runtime, -o|--output, -f|--framework, -a|--arch, --os]
output:
  error: ' *(?:\d++>)?(?<file>\S.*?)\((?<line>\d++),(?<column>\d++)\): error (?<rule>(?!TS)[A-Z]++\d++): (?<message>.*?)(?: \[[^\]]++\])?'
  totals: ' +\d++ (?:Error\(s\)|Erro\(s\)|Erreur\(s\)|Errores|Fehler)'
  success: 'Build succeeded(?:\.| in .*| with \d++ warning.*)'
  failure: 'Build (?:FAILED\.|failed with .*)'
  refusal: 'MSBUILD : error MSB10\d\d: .*'
counts:
  failed: '(\d++) '
samples:
  - command: dotnet build 2>&1 | tail -3
    output: |2
          2 Warning(s)
          0 Error(s)
      Time Elapsed 00:00:01.20
    expect: {errors: 0}
