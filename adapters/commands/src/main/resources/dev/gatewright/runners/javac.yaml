about: javac in English, as it prints its errors and as Maven, Gradle and Ant pass them on.
kind: build
called: [javac]
compiles: true
style: whole
options:
  valued: [-d, -cp|-classpath|--class-path, -sourcepath, --release, -source, -target, -encoding, -p|--module-path]
  runs_nothing: [-version]
  quiet: true
output:
  error:
    - '(?!\[(?:WARN|INFO))(?:\[ERROR\] |\s*+\[javac\] )?+(?<file>\S[^"]*?\.java):(?<line>\d++): error: (?<message>(?:\[(?<rule>\w++)\])?.*)'
    - '\[ERROR\] (?<file>\S[^"]*?\.java):\[(?<line>\d++)(?:,(?<column>\d++))?\](?: error:)? (?<message>(?:\[(?<rule>\w++)\])?.*)'
    - 'e: (?:file://)?(?<file>\S+\.kts?):(?<line>\d++):(?<column>\d++) (?<message>.*)'
  failure:
    - {line: '\d++ errors?', distinctive: false}
    - {line: 'error: (?:file not found|invalid flag|no source files).*', distinctive: false}
    - '\[INFO\] BUILD FAILURE'
    - '\[ERROR\] .*(?:\[Help 1\]|Failed to execute goal).*'
    - 'BUILD FAILED.*'
  success: [{line: '\d++ warnings?', distinctive: false}, '\[INFO\] BUILD SUCCESS', 'BUILD SUCCESSFUL.*']
samples:
  - command: javac -d out src/Cart.java
    exit_code: 1
    output: |
      src/Cart.java:3: error: cannot find symbol
      1 error
    expect: {errors: 1}
