about: cargo build and cargo check.
kind: build
called: [cargo check, cargo c, cargo build, cargo b, cargo test --no-run]
code: cargo
compiles: true
targets: none
filters:
  package: {as: choices, options: [-p|--package NAME]}
  target: {as: choices, options: [--lib, --bins, --tests, --examples, --benches, --test NAME, --bin NAME, --example NAME, --bench NAME]}
  with: {as: extras, options: [--all-features, --all-targets, --workspace|--all, -F|--features LIST]}
options:
  valued: [-j|--jobs, -Z, --target, --target-dir, --profile, --color, --message-format, --config]
  folder: [--manifest-path]
  leaves_out: [--exclude PACKAGE, --no-default-features]
  quiet: [-q|--quiet]
output:
  error:
    - 'error\[(?<rule>E\d++)\]: (?<message>.*)'
    - {line: 'error: (?<message>(?!could not compile|aborting due to|test failed|script ").*)', distinctive: false}
    - '(?<file>\S+\.rs):(?<line>\d++):(?<column>\d++): error(?:\[(?<rule>E\d++)\])?: (?<message>.*)'
  error_place: ' +--> (?<file>.+):(?<line>\d++):(?<column>\d++)'
  failure: 'error: could not compile `.*'
  totals: 'error: could not compile `.* due to \d++ previous errors?.*'
  success: ' +Finished .*target\(s\) in .*'
  refusal: 'error: (?:no \w++ target named|package ID specification|could not find `Cargo\.toml`|manifest path|no such command|unexpected argument).*'
counts:
  failed: 'due to (\d++)'
samples:
  - command: cargo check 2>&1 | tail
    output: |
      error[E0425]: cannot find value `tax` in this scope
       --> src/cart.rs:3:5
      error: could not compile `shop` (lib) due to 1 previous error
    expect: {ended: load_failed, errors: 1}
