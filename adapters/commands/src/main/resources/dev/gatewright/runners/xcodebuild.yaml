about: xcodebuild test.
called: [xcodebuild]
goal: 'test|test-without-building'
code: xcode
style: colons
targets: none
prints_like: swift
filters:
  scheme: {as: variant, options: [-scheme NAME]}
  test: {as: classes, options: [-only-testing TEST]}
  plan: {as: variant, options: [-testPlan NAME]}
options:
  valued: [-project, -workspace, -destination, -configuration, -sdk, -derivedDataPath, -resultBundlePath, -enableCodeCoverage,
    -parallel-testing-enabled, -xctestrun, -arch]
  leaves_out: [-skip-testing TEST]
  runs_nothing: [-list, -showBuildSettings, -dry-run]
  quiet: [-quiet]
  several: true
samples:
  - command: xcodebuild test -scheme Shop -only-testing:ShopTests/CartTests 2>&1 | tail -2
    output: |
      ** TEST SUCCEEDED **
      Testing started
    expect:
      ended: finished
      failed: 0
      scope: ['runner:xcodebuild', 'in:.', 'scheme:Shop', 'test:ShopTests', 'test:ShopTests/CartTests', 'plan:(default)']
