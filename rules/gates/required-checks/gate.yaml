format: 2
summary: A change owes a fresh pass of each check whose paths it touches, and an approval of each protected file.
applies_to: [change_base]
settings:
  kinds:
    default: [source, test, test_config]
    about: With no checks in the config, a change to a file of these kinds owes some run.
owns:
  RequiredCheck.name: It joins a check with its runs.
  RequiredCheck.files: They say both whether a check is owed and whether its pass is stale.
