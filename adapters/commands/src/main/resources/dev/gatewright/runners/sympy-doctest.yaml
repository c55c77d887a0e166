about: SymPy's bin/doctest.
called: [bin/doctest]
code: python
targets: path_patterns
root: ..
prints_like: sympy
samples:
  - command: bin/doctest sympy/core/add.py
    output: '==== tests finished: 7 passed, in 0.31 seconds ===='
    expect: {passed: 7, failed: 0}
