format: 2
summary: A suite that passes has measured its coverage, and the coverage is no lower than the floor.
applies_to: [suite_run, coverage_report]
# Its findings are notes for now. Remove this line once they are believed.
mode: warn
settings:
  min_percent:
    type: number
    default: 80
    min: 0
    max: 100
    about: The share of lines that a suite must run.
