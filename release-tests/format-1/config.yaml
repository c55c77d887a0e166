format: 1
rules: gates
add_rules: [added]
settings:
  near-green.window: 4
  coverage: {mode: enforce}
require: [test-evidence]
commands:
  make test: pytest tests
workspace:
  ignore: ["*.md", /reports/]
outputs: [results/summary.csv]
