format: 2
summary: A suite that skips many tests proves little.
applies_to: [suite_run]
settings:
  by_suite: {default: {default: 5}, about: How many tests each suite may skip.}
