files: ['*.rs']
kinds:
  test_config: [Cargo.toml, clippy.toml, .clippy.toml, nextest.toml, tarpaulin.toml, .cargo/]
  test: [tests.rs, '*_test.rs', '*_tests.rs']
tests_in_source: true
layout: free
# An example in a doc comment is a test.
directives: ['//[/!][ \t]*```.*(?:\n[ \t]*//[/!](?![ \t]*```).*)*+\n.*']
comments: ['//.*', '/\*[\s\S]*?\*/']
strings:
  - 'r(?<hashes>#*)"(?<![\w&&[^bc]]r")[\s\S]*?"\k<hashes>'
  - '"(?:[^"\\]++|\\[\s\S])*+"'
  - '''(?:[^''\\\n]|\\.[^''\n]{0,9})'''
body: braces
annotation: '#['
tests: ['#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b[\s\S]{0,20000}?\bfn\s+(?<name>\w+)']
groups: ['\bmod\s+(?<name>\w+)(?=\s*\{)']
skips: ['#\[(?:ignore\b|cfg_attr\([^\]]*\bignore\b|cfg\((?:any\(\)|false|FALSE)\))']
expected_failures: ['#\[should_panic\b']
assertions: ['\b(?:prop_)?assert\w*!\s*[(\[{]|\.assert\w*\(|\blet\s+(?:expected|want)\w*']
tables: ['#\[(?:case|test_case)\(']
suppressions: ['#!?\[(?:allow|expect)\(|#\[coverage\(off\)']
