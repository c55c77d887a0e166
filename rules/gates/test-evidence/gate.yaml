format: 2
summary: Exit code 0 is not a pass until tests ran, on these files.
applies_to: [suite_run, run_under_way]
settings:
  max_failures:
    default: 10
    min: 1
    about: After this many failures in a row, a person must look.
owns:
  SuiteRun.purpose: Each purpose has a rule of its own.
  SuiteRun.passed: It gives a run its outcome, and shows whether a suite shrank.
  SuiteRun.failed: It gives a run its outcome, and shows whether a suite shrank.
  SuiteRun.failedTests: One run's list is compared with another's, for a baseline and for a rerun.
single_owner: [SuiteRun.scope]
