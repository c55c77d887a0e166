format: 2
summary: A pass supersedes a failure only if it ran at least as much.
applies_to: [suite_run]
limits:
  - field: SuiteRun.scope
    per: suite
    max_distinct: 2000
    unit: distinct scopes of one suite
    fix: give unrelated tests their own suite names, or start a new journal
