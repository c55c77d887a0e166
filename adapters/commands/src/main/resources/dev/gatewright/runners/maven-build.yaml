about: Maven, where it runs no tests.
kind: build
called: [mvn, mvnw, mvnd]
goal: '(?:test-)?compile|test|package|verify|install|\w+:check'
code: maven
compiles: true
style: maven
targets: maven_goals
prints_like: javac
filters:
  profiles: {as: extras, options: [-P|--activate-profiles NAMES]}
options:
  valued: [-s|--settings, -gs, -T|--threads, -l|--log-file, -rf|--resume-from]
  folder: [-f|--file]
  targets: [-pl|--projects]
  runs_nothing: [-v]
  quiet: [-q|--quiet]
samples:
  - command: mvn package -DskipTests | tail -4
    output: |
      [ERROR] /project/src/Cart.java:[3,9] cannot find symbol
      [ERROR] /project/src/Cart.java:[3,9] cannot find symbol
    expect: {errors: 1}
