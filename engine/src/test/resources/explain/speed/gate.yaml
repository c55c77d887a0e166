summary: Has one condition of each kind, for the tests of explain.
applies_to: [probe]
settings:
  limit: {default: 100, about: The longest that a probe may take.}
