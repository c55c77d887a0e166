about: Django's test command, and the runtests.py of Django itself.
called: [manage.py test, django-admin test, django test, runtests.py]
code: python
targets: python_modules
root: .
prints_like: unittest
filters:
  keyword: {as: keywords, options: [-k WORD]}
options:
  valued: [-v|--verbosity, -t|--top-level-directory, --settings, --pythonpath, --parallel, --shuffle, --testrunner, --selenium,
    --durations, --bisect, --pair]
  leaves_out: [--tag TAG, --exclude-tag TAG, --pattern|-p GLOB, --start-at LABEL, --start-after LABEL]
  stops_early: [--failfast]
samples:
  - command: python manage.py test shop.tests --keepdb
    output: |
      Ran 5 tests in 0.420s

      OK
    expect: {passed: 5, failed: 0, scope: ['runner:django', 'in:.', 'in:shop', 'in:shop/tests']}
