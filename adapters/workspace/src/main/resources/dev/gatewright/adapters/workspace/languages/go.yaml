files: ['*.go']
kinds:
  test_config: [go.mod, go.work, '.golangci.*']
  test: ['*_test.go']
collected: ['*_test.go']
layout: lines
directives:
  - '//(?:go:|export |line | ?\+build ).*'
  - '//[ \t]*(?:Unordered o|O)utput:.*(?:\n[ \t]*//.*)*+'
  - '/\*(?:[^*]++|\*(?!/))*+\*/(?=\s*import "C")'
comments: ['//.*', '/\*[\s\S]*?\*/']
strings: ['`[^`]*+`', '"(?:[^"\\\n]++|\\.)*+"', '''(?:[^''\\\n]|\\.[^''\n]{0,9})''']
body: braces
tests:
  - '^func[ \t]+(?:\([^)\n]*\)[ \t]*)?(?<name>(?:Test|Fuzz|Example)(?!Main\b|[a-z])\w*)[ \t]*\('
  - '(?<![\w.])[XPF]?(?:It|Specify)\("(?<name>(?:[^"\\\n]++|\\.)*+)"'
skips: ['\.Skip(?:f|Now)?\(|(?<![\w.])(?:[XP](?:It|Specify|Describe|Context)|Skip)\(']
skips_all: ['^//(?:go:build| ?\+build)[ \t]+(?:ignore|skip|never|disabled)\b']
focuses: ['(?<![\w.])F(?:It|Specify|Describe|Context)\(']
assertions:
  - '\bif\b(?:.|(?<=[,(|&])\n){1,400}?(?<end>)\{\s*\w+\.(?:Error|Fatal|Fail)\w*\('
  - '\b(?:assert|require|is|qt)\.[A-Z]\w*\(|\b(?:s|suite|c)\.(?:Require\(\)|Assert|Equal|True|False|NoError)|\bExpect\('
  - '(?<!func )\b(?:assert|check|expect|verify|require)[A-Z]\w*\('
  - '\b(?:want|expected)\w*[ \t]*(?::=|=(?!=)|:)'
  - '//[ \t]*(?:Unordered o|O)utput:'
tables: ['(?:\[\]|map\[string\])struct[ \t]*\{']
suppressions: ['//[ \t]*(?:nolint\b|lint:(?:file-)?ignore|#nosec)']
