# What holds in every language.
kinds:
  by_product: ['*.log', '*.lcov', lcov.info, coverage.xml, coverage.json, coverage-final.json, coverage.out, cover.out,
    '.coverage.*', junit.xml, 'TEST-*.xml', '*.sarif', '*.orig', '*.rej', '*.bak', '*.tmp', '*.swp', '*~', nohup.out,
    '*.snap.new', '*.received.*', /coverage/, /test-results/, /playwright-report/, '!testdata/', '!fixtures/']
  ci: [.github/workflows/, .github/actions/, .gitlab-ci.yml, .gitlab/ci/, .circleci/, .buildkite/, .ci/, /ci/,
    .travis.yml, 'azure-pipelines*.yml', bitbucket-pipelines.yml, .drone.yml, .woodpecker.yml, .woodpecker/,
    appveyor.yml, .appveyor.yml, 'Jenkinsfile*', .pre-commit-config.yaml, .husky/, lefthook.yml, /.gatewright/]
  test_config: [Makefile, GNUmakefile, makefile, '*.mk', justfile, Justfile, 'Taskfile.y*ml', CMakeLists.txt,
    meson.build, BUILD.bazel, 'codecov.y*ml', '.codecov.y*ml', sonar-project.properties, test.sh, tests.sh, check.sh,
    lint.sh, 'run*tests.sh', 'run*test.sh', 'run*tests', /script/test, /scripts/test, /bin/test]
  test: [test/, tests/, spec/, __tests__/, __mocks__/, testdata/, e2e/, '*.feature', '*.bats',
    '!**/src/main/', '!README*', '!/spec/**/*.md', '!/docs/']
  docs: ['*.md', '*.markdown', '*.mdx', '*.rst', '*.adoc', '*.txt', /docs/, /doc/, README, 'LICENSE', 'LICENSE-*',
    LICENCE, COPYING, NOTICE, AUTHORS, CHANGELOG, CHANGES, CODEOWNERS]
  data: ['*.json', '*.jsonl', '*.ndjson', '*.yaml', '*.yml', '*.toml', '*.ini', '*.cfg', '*.conf', '*.properties',
    '*.xml', '*.plist', '*.csv', '*.tsv', '*.parquet', '*.po', '*.pot', '*.lock', '*.lockb', '*.lockfile', go.sum,
    go.work.sum, Package.resolved, '*.svg', '*.png', '*.jpg', '*.jpeg', '*.gif', '*.webp', '*.ico', '*.pdf', '*.woff',
    '*.woff2', '*.ttf', '*.mp3', '*.mp4', '*.zip', '*.gz', '*.jar', '*.db', '*.sqlite', .env, '.env.*', .gitignore,
    .gitattributes, .gitkeep, .gitmodules, .dockerignore, .npmignore, .editorconfig, .mailmap, .idea/, .vscode/]
snapshots: [__snapshots__/, '*-snapshots/', '*.snap', '*.snapshot', '*.ambr', '*.golden', '*.golden.*', golden/,
  goldens/, '*.approved.*', '*.verified.*', '*.expected', '**/test*/**/*.expected.*', '**/test*/**/snapshots/',
  '**/test*/**/expected/', '**/test*/**/expected[._-]*', '**/tests/**/*.stderr', '**/tests/**/*.stdout']

# The rest is looked for in test config and CI files, whatever their language.
test_commands:
  - '(?<![\w./@-])(?:[\w.$/{}-]*/)?(?:pytest|py\.test|tox|nox|jest|vitest|mocha|ava|jasmine|rspec|phpunit|pest|ctest|bats)(?=[ \t]+(?![ \t]*[=<>~^:{(\d])|[ \t]*$|["''](?![ \t]*:)|[;&|)])'
  - '-m[ \t]+unittest\b|\bmanage\.py[ \t]+test\b|\bnode\b[^\n&;|]*?--test\b|\bcypress[ \t]+run\b'
  - '\b(?:go|cargo|dotnet|swift|deno|bun|mix|playwright|bazel|rake|rails|artisan|composer|ng|react-scripts|flutter)[ \t]+(?:test|nextest|spec)\b'
  - '\b(?:npm|pnpm|yarn|bun|turbo|make|just|task|nx)\b[^\n&;|"]*?[ \t](?:test|check)[\w:-]*(?![\w/.])'
  - '(?:\bmvnw?|\bgradlew?|\bsbt|\bxcodebuild)[ \t](?:[^\n&;|]*?[ \t:])?(?:test|verify|check)\b'
  - '(?<![\w.-])(?:run[_-]?)?tests?\.sh\b'
# A line that only installs, prints or names a runner does not run it.
not_commands:
  - '\b(?:install|add|echo|printf|import|require|gem)\b[^&;|]*$'
  - '^[ \t-]*["'']?(?:name|description|id|uses|key|needs|deps|dependencies|requires)["'']?[ \t]*[:=]'
  - '^[ \t]*["'']?$(?<=["''])|\[[^\]]*$'
floors:
  - '(?i)(?<name>fail[_-]under(?:[_-]\w+)?|min(?:imum)?[_-]?(?:coverage|msi)|coverage[_-]?(?:threshold|min\w*)|/p:Threshold)["'']?[ \t]*[=:( ][ \t]*["'']?(?:line:[ \t]*)?(?<value>\d+(?:\.\d+)?)'
  - '\b(?<name>branches|functions|lines|statements)["'']?[ \t]*[:= ][ \t]*(?<value>\d+(?:\.\d+)?)\b'
  - '\b(?<name>minimum|minValue|minBound)(?:>|[ \t]*[=(][ \t]*(?:BigDecimal\()?"?)(?<value>\d+(?:\.\d+)?)'
  - '<(?<name>Threshold)>(?<value>\d+(?:\.\d+)?)'
  - '\b(?<name>target):[ \t]*["'']?(?<value>\d+(?:\.\d+)?)%'
  - '^[ \t]+(?<name>level):[ \t]*(?<value>\d+)[ \t]*$'
ceilings:
  - '(?<name>max[-_]?[wW]arnings|maxAllowedViolations|maxErrors|maxIssues)["'']?[ \t]*[=:> ][ \t]*(?<value>\d+)'
switches:
  - '\b(?:continue-on-error|allow_failure|continueOnError|soft_fail):[ \t]*true|\bif:[ \t]*(?:\$\{\{[ \t]*)?false\b'
  - '(?i)(?:test|lint|check|jest|mocha|rspec|phpunit|mypy|ruff|tsc|clippy|verify)[^\n]{0,200}?(?:\|\|[ \t]*(?:true\b|:|exit 0|echo\b)|;[ \t]*(?:true\b|exit 0))'
  - '^exit 0\b|^set \+e\b'
  - '--passWithNoTests|--deselect\b|--ignore(?:-glob)?[= ]|--exit-zero|--no-cov\b|-k[ =]["'']not |--testPathIgnorePatterns'
  - '-DskipTests|-DskipITs|-Dmaven\.test\.(?:skip|failure\.ignore)|(?:-x|--exclude-task) (?:test|check)\b'
  - '<(?:skipTests|skipITs|skip|testFailureIgnore|maven\.test\.skip)>true|<(?:failOnWarning|failOnViolation|TreatWarningsAsErrors)>false|<(?:exclude|NoWarn)>'
  - '\bignoreFailures[ \t]*=?[ \t]*true|\bexcludeTestsMatching\b|\b(?:testPathIgnorePatterns|coveragePathIgnorePatterns|collect_ignore\w*|norecursedirs)\b'
  - '"(?:strict|noImplicitAny|strictNullChecks)"[ \t]*:[ \t]*false|\bstrict[ \t]*=[ \t]*[fF]alse|\bignore_errors[ \t]*=[ \t]*[tT]rue'
  - '[\w"''][ \t]*:[ \t]*\[?["'']off["'']|\bEnabled:[ \t]*false'
