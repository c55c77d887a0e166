about: golangci-lint.
kind: build
called: [golangci-lint run]
targets: go_packages
default_target: ./...
prints_like: go-build
options:
  valued: [-c|--config, --timeout, -j|--concurrency, --build-tags, -E|--enable, --out-format]
  leaves_out: [-D|--disable LINTERS, --enable-only LINTERS, -n|--new, --new-from-rev REVISION, --disable-all, --fast-only]
  quiet: true
samples:
  - command: golangci-lint run | tail -3
    output: |
      cart/cart.go:9:2: Error return value is not checked (errcheck)
      2 issues:
      * errcheck: 2
    expect: {errors: 2}
