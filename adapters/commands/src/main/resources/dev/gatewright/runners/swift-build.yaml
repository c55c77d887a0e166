about: swift build, and the builds of xcodebuild.
kind: build
called: [swift build]
code: swift
compiles: true
targets: none
options:
  valued: [-c|--configuration, -j|--jobs, -Xswiftc]
  folder: [--package-path]
  leaves_out: [--target NAME, --product NAME]
hides: [gcc]
output:
  error: '(?<file>\S.*\.swift):(?<line>\d++):(?<column>\d++): error: (?<message>.*)'
  success: ['(?:Build|Compiling|Build of \w++ ''.*'') complete!.*', '\*\* (?:TEST )?BUILD SUCCEEDED \*\*.*']
  failure: ['\*\* (?:TEST )?BUILD FAILED \*\*.*', 'The following build commands failed:', {line: '\(\d++ failures?\)', distinctive: false}]
  refusal: ['error: Could not find Package\.swift.*', 'xcodebuild: error: .*']
samples:
  - command: swift build 2>&1 | tail -1
    output: Build complete! (1.20s)
    expect: {errors: 0}
