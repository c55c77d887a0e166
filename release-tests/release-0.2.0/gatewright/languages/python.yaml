kinds:
  test: ['check_*.py']
