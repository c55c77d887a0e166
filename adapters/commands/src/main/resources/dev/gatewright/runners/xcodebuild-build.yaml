about: xcodebuild, where it runs no tests.
kind: build
called: [xcodebuild]
code: xcode
compiles: true
style: colons
targets: none
prints_like: swift-build
filters:
  scheme: {as: variant, options: [-scheme NAME]}
options:
  valued: [-project, -workspace, -destination, -configuration, -sdk, -derivedDataPath, -arch, -target]
  runs_nothing: [-list, -version, -showBuildSettings, -showsdks, -showdestinations, -resolvePackageDependencies, -dry-run]
  quiet: [-quiet]
samples:
  - command: xcodebuild -scheme Shop build 2>&1 | tail -1
    output: '** BUILD FAILED **'
    expect: {errors: 1}
