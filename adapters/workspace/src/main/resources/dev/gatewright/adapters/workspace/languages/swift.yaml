files: ['*.swift']
kinds:
  test_config: [Package.swift, .swiftlint.yml, '*.xctestplan', '*.xcscheme']
  test: ['*Tests/', '*Tests.swift', '*Test.swift']
layout: lines
directives: ['//[ \t]*swift-tools-version.*']
comments: ['//.*', '/\*[\s\S]*?\*/']
strings:
  - '(?<hashes>#+)"[\s\S]*?"\k<hashes>'
  - '"""[\s\S]*?"""'
  - '"(?:[^"\\\n]++|\\\((?:[^()\n]++|\([^()\n]*+\))*+\)|\\.)*+"'
body: braces
annotation: '@'
tests:
  - '@Test\b[\s\S]{0,20000}?\bfunc\s+`?(?<name>(?<=`)[^`\n]+|\w+)`?\s*\('
  - '(?<!private |static )\bfunc\s+(?<name>test\w*)\s*\(\s*\)'
  - '(?<![\w.])[xf]?it\("(?<name>(?:[^"\\\n]++|\\.)*+)"\)'
groups: ['\b(?:class|struct|extension)\s+(?!func\b|var\b)(?<name>\w+)']
skips: ['\bXCTSkip\w*\(|(?<=[(,]\s{0,20})\.(?:disabled\b|enabled\(if:)|(?<![\w.])x(?:it|describe|context)\(']
focuses: ['(?<![\w.])f(?:it|describe|context)\("']
expected_failures: ['\b(?:XCTExpectFailure|withKnownIssue)\b']
assertions:
  - '\b(?:XCTAssert\w*|XCTFail|XCTUnwrap|assert\w*|expect)\(|#(?:expect|require)\('
  - '\b(?:let|var)[ \t]+(?:expected|want)\w*'
tables: ['\barguments:']
suppressions: ['//[ \t]*(?:swiftlint:disable|swift-format-ignore)']
