about: Flake8.
kind: build
called: [flake8]
prints_like: ruff
options:
  valued: [--config, --max-line-length, --max-complexity, --format, -j|--jobs, --extend-select]
  leaves_out: [--select RULES, --ignore RULES, --extend-ignore RULES, --exclude PATHS, --extend-exclude PATHS]
  quiet: true
samples:
  - command: flake8 src | tail
    output: "src/cart.py:1:1: F401 'os' imported but unused"
    expect: {errors: 1}
