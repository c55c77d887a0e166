files: ['*.cs']
kinds:
  test_config: ['*.csproj', '*.sln', '*.slnx', '*.runsettings', 'Directory.*.props', 'Directory.*.targets',
    xunit.runner.json]
  test: ['*.Tests/', '*.Test/', '*.*Tests/', '*Tests.cs', '*Test.cs']
layout: free
comments: ['//.*', '/\*[\s\S]*?\*/']
strings:
  - '"""[\s\S]*?"{3,}'
  - '@\$?"(?:[^"]++|"")*+"'
  - '"(?:[^"\\\n]++|\\.)*+"'
  - '''(?:[^''\\\n]|\\.[^''\n]{0,9})'''
body: braces
annotation: '['
tests:
  - '[\[,][ \t]*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod)[ \t]*[\](,][\s\S]{0,20000}?\b(?:void|(?:Value)?Task|public[ \t]+[\w<>\[\]?]+)\s+(?<name>\w+)\s*(?:<[\w, ]+>)?\('
groups: ['\bclass\s+(?<name>\w+)']
skips:
  - '\b(?:Skip|Ignore)[ \t]*=[ \t]*(?=[$@"A-Zn])|[\[,][ \t]*(?:Ignore|Explicit)[ \t]*[\](,]'
  - '\bAssert\.(?:Ignore|Inconclusive|Skip\w*)\(|\bSkip\.If\w*\('
expected_failures: ['\[ExpectedException\b']
assertions:
  - '\b\w*Assert\.(?!Ignore|Inconclusive|Skip)\w+|\.Should\w*[(<]|\.Verify\w*\('
  - '\b(?:expected|want)\w*\s*=(?![=>])'
tables: ['\[(?:InlineData|TestCase|DataRow)\(']
suppressions:
  - '#pragma[ \t]+warning[ \t]+disable|#nullable[ \t]+disable|\b(?:SuppressMessage|ExcludeFromCodeCoverage)\b|//[ \t]*ReSharper disable'
