about: Clippy. A run that denies warnings checks more than one that does not.
kind: build
called: [cargo clippy]
code: cargo
targets: none
prints_like: cargo-build
filters:
  package: {as: choices, options: [-p|--package NAME]}
  target: {as: choices, options: [--lib, --bins, --tests, --examples, --benches, --test NAME, --bin NAME, --example NAME, --bench NAME]}
  with: {as: extras, options: [--all-features, --all-targets, --workspace|--all, -F|--features LIST, -D|--deny LINT]}
options:
  valued: [-j|--jobs, --target, --target-dir, --profile, --color, --message-format, -W|--warn]
  folder: [--manifest-path]
  leaves_out: [--exclude PACKAGE, --no-default-features, -A|--allow LINT]
  quiet: [-q|--quiet]
samples:
  - command: cargo clippy -- -D warnings
    exit_code: 101
    output: |
      error: redundant clone
       --> src/cart.rs:3:5
      error: could not compile `shop` (lib) due to 1 previous error
    expect: {errors: 1, scope: ['runner:clippy', 'in:.', 'with:warnings']}
