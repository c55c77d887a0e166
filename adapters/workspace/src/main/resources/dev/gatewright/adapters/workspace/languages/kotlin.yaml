files: ['*.kt', '*.kts']
kinds:
  test_config: ['detekt*.yml']
  test: ['*Test.kt', '*Tests.kt', '!**/src/main/', '!**/src/*Main/']
layout: lines
comments: ['//.*', '/\*[\s\S]*?\*/']
strings:
  - '"""[\s\S]*?"{3,}'
  - '"(?:[^"\\$\n]++|\\.|\$\{[^{}\n]*+\}|\$)*+"'
  - '''(?:[^''\\\n]|\\.[^''\n]{0,5})'''
  - '`[^`\n]++`'
body: braces
annotation: '@'
tests:
  - '@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b[\s\S]{0,20000}?\bfun\s+`?(?<name>(?<=`)[^`\n]+|\w+)`?\s*\('
  - '(?<![\w.])x?(?:test|it|should|[tT]hen)\("(?<name>(?:[^"\\\n]++|\\.)*+)"\)(?=\s*(?:\{|\.config))'
  - '^[ \t]+"!?(?<name>(?:[^"\\\n]++|\\.)*+)"(?=[ \t]*(?:\{|\.config))'
groups:
  - '(?<![:.])\bclass\s+(?<name>\w+)(?=[^\n]*[{(])'
  - '(?<![\w.])x?(?:describe|context|[gG]iven)\("(?<name>(?:[^"\\\n]++|\\.)*+)"\)'
skips:
  - '@(?:[\w.]+\.)?(?:Disabled\w*|Enabled(?:If|On|For|In)\w*|Ignored?)\b|\bassume(?:True|False|That)\('
  - '(?<![\w.])x(?:test|it|should|then|describe|context|given)\(|\.config\(enabled\s*=\s*false|^[ \t]+"!'
expected_failures: ['@ExpectedToFail\b|(?<=@Test\()expected\s*=']
assertions:
  - '\b(?:assert\w*|verify\w*|coVerify|expectThat|fail|shouldThrow\w*)(?:<[^\n(]*>)?[ \t]*[({]'
  - '^[ \t]*[^\s{}][^\n{}]{0,200}?[ .]should[A-Z]\w*'
  - '\bva[lr][ \t]+(?:expected|want)\w*'
tables: ['@(?:CsvSource|ValueSource)\(']
suppressions: ['@(?:file:)?(?:Suppress|SuppressWarnings|SuppressLint)\b|//[ \t]*ktlint-disable']
