about: Gradle, where it runs no tests.
kind: build
called: [gradle, gradlew]
goal: '(?:.*:)?(?:assemble\w*|compile\w+|classes|testClasses|jar)'
code: gradle
compiles: true
style: whole
targets: gradle_tasks
prints_like: javac
options:
  valued: [--console, --max-workers, --warning-mode, -x|--exclude-task]
  folder: [-p|--project-dir]
  runs_nothing: [-m|--dry-run]
  quiet: [-q|--quiet]
samples:
  - command: ./gradlew assemble | tail -2
    output: BUILD SUCCESSFUL in 2s
    expect: {errors: 0}
