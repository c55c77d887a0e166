format: 2
summary: A pass means little if the tests or the checks were bent to give it.
applies_to: [change_base]
settings:
  min_skipped:
    default: 3
    min: 1
    about: A run that skipped fewer tests than this is not noted.
  skipped_percent:
    default: 25
    min: 0
    max: 100
    about: Nor is one that skipped a smaller share of its tests.
owns:
  TestEdit.action: Each action has a finding of its own.
  TestEdit.test: It finds a test in a run's lists, and names it in a message.
  TestEdit.groups: They tell two tests of one name apart.
  TestEdit.before: It is quoted in messages.
  TestEdit.after: It is quoted in messages.
  CheckEdit.action: It says whether tests were switched off, and how to word a message.
  CheckEdit.before: It is quoted in messages.
  CheckEdit.after: It is quoted in messages, and may name a test that failed.
