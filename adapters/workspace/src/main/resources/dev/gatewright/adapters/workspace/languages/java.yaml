files: ['*.java']
kinds:
  test_config: [pom.xml, '*.gradle', '*.gradle.kts', gradle.properties, .mvn/, 'checkstyle*.xml', testng.xml,
    junit-platform.properties, 'spotbugs*.xml']
  test: ['**/src/*Test/', '**/src/testFixtures/', '**/src/it/', '*Test.java', '*Tests.java', '*IT.java', '!**/src/main/']
layout: free
comments: ['//.*', '/\*[\s\S]*?\*/']
strings:
  - '"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"""'
  - '"(?:[^"\\\n]++|\\.)*+"'
  - '''(?:[^''\\\n]|\\.[^''\n]{0,5})'''
body: braces
annotation: '@'
tests:
  - '@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Example|Theory)\b[\s\S]{0,20000}?\b(?:void|boolean|Dynamic\w+>?)\s+(?<name>[\w$]+)\s*\('
  - '\bpublic\s+void\s+(?<name>test[\w$]*)\s*\(\s*\)'
groups: ['(?<!\.)\b(?:class|interface)\s+(?<name>[\w$]+)']
skips:
  - '@(?:[\w.]+\.)?(?:Disabled\w*|Enabled(?:If|On|For|In)\w*|Ignore)\b|(?<=@Test\([^()]{0,100})\benabled\s*=\s*false'
  - '\b(?:assume(?:True|False|That)|Assumptions\.abort)\(|\bnew\s+(?:SkipException|TestAbortedException)\b'
expected_failures: ['@ExpectedToFail\b|(?<=@Test\()expected(?:Exceptions)?\s*=']
assertions:
  - '\b(?:assert[A-Z]\w*|verify\w*|fail)\(|\bassert\s|\.andExpect\('
  - '\b(?:expected|want)\w*\s*=(?!=)'
tables: ['@(?:CsvSource|ValueSource)\(']
suppressions:
  - '@(?:SuppressWarnings|SuppressFBWarnings|SuppressLint)\b|//[ \t]*(?:NOSONAR|NOPMD|CHECKSTYLE:[ \t]*OFF|noinspection)'
