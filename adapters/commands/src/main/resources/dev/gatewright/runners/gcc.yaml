about: GCC and Clang.
kind: build
called: [gcc, g++, cc, c++, clang, clang++]
code: c
compiles: true
style: whole
filters:
  with: {as: extras, options: [-Werror]}
options:
  valued: [-o, -I, -L, -D, -U, -x, -include, -isystem, -MF, -MT, -target, -arch, -framework]
  runs_nothing: [-dumpversion, -dumpmachine, -E]
  quiet: true
output:
  error:
    - '(?<file>\S+\.(?:[chm]|cc|[ch]pp|[ch]xx|hh|mm|swift)):(?<line>\d++)(?::(?<column>\d++))?: (?:fatal )?error: (?<message>.*?)(?: \[(?<rule>-W[^\]]++)\])?'
    - '(?:.*: )?(?<message>undefined reference to .*)'
  failure: ['collect2: error: .*', '\d++ errors? generated\.', 'cc1\w*+: all warnings being treated as errors']
  refusal: '(?:g?cc|cc1\w*+|[cg]\+\+|clang[^\s:]*+): (?:fatal )?error: (?:.*No such file|no such file|no input files|unrecognized).*'
samples:
  - command: gcc -c cart.c 2>&1 | tail
    output: "cart.c:3:12: error: 'tax' undeclared (first use in this function)"
    expect: {ended: load_failed, errors: 1}
  - command: clang -c crat.c
    exit_code: 1
    output: "clang: error: no such file or directory: 'crat.c'"
    expect: {ended: refused}
