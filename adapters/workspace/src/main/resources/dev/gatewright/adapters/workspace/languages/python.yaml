files: ['*.py', '*.pyi']
kinds:
  test_config: [conftest.py, pytest.ini, .pytest.ini, tox.ini, noxfile.py, setup.cfg, setup.py, pyproject.toml,
    .coveragerc, mypy.ini, .mypy.ini, pyrightconfig.json, .flake8, .pylintrc, pylintrc, ruff.toml, .ruff.toml,
    'requirements*.txt', 'constraints*.txt', '**/requirements/*.txt', Pipfile]
  test: ['test_*.py', '*_test.py', '*_tests.py', tests.py]
collected: ['test*.py', '*_test.py']
layout: indented
doc_strings: true
directives: ['\A#!.*']
comments: ['#.*']
strings:
  - '"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"""'
  - "'''(?:[^'\\\\]++|\\\\[\\s\\S]|'(?!''))*+'''"
  - '"(?:[^"\\\n]++|\\[\s\S])*+"'
  - '''(?:[^''\\\n]++|\\[\s\S])*+'''
body: indent
annotation: '@'
tests: ['^[ \t]*(?:async[ \t]+)?def[ \t]+(?<name>test\w*)[ \t]*\(']
groups: ['^[ \t]*class[ \t]+(?<name>\w+)']
skips:
  - '@(?:\w+\.)*skip\w*|\bmark\.skip(?:if)?\b'
  - '\bpytest\.(?:skip|importorskip)\(|\.skipTest\(|\braise[ \t]+(?:\w+\.)*SkipTest\b'
  - '(?<=:\n {1,8}|\): )return[ \t]*$(?=\n {4}(?: {4})?(?:assert|self\.assert))'
skips_all: ['^[ \t]*pytestmark\b.*\bskip(?:if)?\b', '^pytest\.skip\(', '^[ \t]*__test__[ \t]*=[ \t]*False']
expected_failures: ['\bmark\.xfail\b|\bpytest\.xfail\(|@(?:\w+\.)*expectedFailure\b']
assertions:
  - '\bassert\b|(?:\b\w+\.)*\bassert\w+\(|\bself\.fail\('
  - '\bpytest\.(?:raises|warns)\((?:[^()]++|\([^()]*+\))*+\)(?<end>)'
  - '^[ \t]*(?i:expected|want)\w*[ \t]*=(?!=)'
tables: ['@(?:\w+\.)*(?:parametrize|expand)\(']
suppressions:
  - '#[ \t]*(?i:noqa\b|nosec\b|type:[ \t]*ignore|pyright:[ \t]*ignore|pylint:[ \t]*(?:disable|skip-file)|pragma:[ \t]*no cover|(?:ruff|flake8):[ \t]*noqa|mypy:[ \t]*ignore-errors)'
