format: 2
summary: Files are small.
applies_to: [file]
settings:
  generated: {default: ["gen/**", "**/*.min.{js,css}"]}
  limits: {default: {docs: 10}, min: 0}
limits:
  - {field: SuiteRun.revision, per: suite, max_distinct: 2, unit: revisions of one suite, fix: start afresh}
