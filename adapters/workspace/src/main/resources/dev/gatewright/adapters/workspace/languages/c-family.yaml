# Languages of which only the comments are known.
files: ['*.c', '*.h', '*.cc', '*.cpp', '*.cxx', '*.hpp', '*.hh', '*.m', '*.mm', '*.scala', '*.groovy', '*.gradle',
  '*.dart', '*.proto', '*.zig', '*.sol', '*.json', '*.jsonc', 'Jenkinsfile*']
kinds:
  test: ['*_test.c', '*_test.cc', '*_test.cpp', '*_unittest.cc', '*_test.dart', '*_test.exs']
layout: lines
comments: ['//.*', '/\*[\s\S]*?\*/']
strings: ['"""[\s\S]*?"""', 'R"(?<tag>\w*)\([\s\S]*?\)\k<tag>"', '"(?:[^"\\\n]++|\\[\s\S])*+"', '''(?:[^''\\\n]++|\\.)*+''']
suppressions: ['(?://|/\*)[ \t]*(?:NOLINT\w*|LCOV_EXCL_\w+)|#pragma[ \t]+\w+[ \t]+diagnostic[ \t]+ignored']
