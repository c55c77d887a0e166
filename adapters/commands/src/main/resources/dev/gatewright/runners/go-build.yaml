about: go build.
kind: build
called: [go build, go install]
code: go
compiles: true
style: go
targets: go_packages
default_target: .
environment: [GOFLAGS]
filters:
  tags: {as: extras, options: [-tags LIST]}
options:
  valued: [-o, -p, -mod, -modfile, -ldflags, -gcflags, -buildmode]
  folder: [-C]
  runs_nothing: [-n]
  quiet: true
output:
  error: '(?:vet: )?(?<file>\S+\.go):(?<line>\d++):(?<column>\d++): (?<message>.*?)(?: \((?<rule>[a-z_0-9]++)\))?'
  totals: {line: '\d++ issues?[:.]', distinctive: false}
  failure: {line: '\* [a-z_0-9]++: [1-9]\d*+', distinctive: false}
  refusal: ['stat .*: directory not found', 'no Go files in .*', 'go: (?:cannot find main module|go\.mod file not found).*']
counts:
  failed: '(\d++) issues?'
samples:
  - command: go build ./...
    exit_code: 1
    output: |
      # example.com/shop/cart
      cart/cart.go:9:2: undefined: tax
    expect: {ended: load_failed, errors: 1}
