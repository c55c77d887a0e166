format: 2
summary: The latest reading of each task must be within the limit.
applies_to: [__fact__]
# Findings are only notes until this says `enforce`. The cases test the gate as enforced either way.
mode: warn
settings:
  limit: {default: 100, min: 0, about: The highest value that is still allowed.}
