about: go vet.
kind: build
called: [go vet]
code: go
style: go
targets: go_packages
default_target: .
environment: [GOFLAGS]
prints_like: go-build
filters:
  tags: {as: extras, options: [-tags LIST]}
options:
  valued: [-mod, -vettool]
  folder: [-C]
  quiet: true
samples:
  - command: go vet ./... 2>&1 | tail
    output: 'cart/cart.go:9:2: unreachable code'
    expect: {ended: finished, errors: 1}
