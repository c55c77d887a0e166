about: go test, plain, verbose or as JSON. It counts top-level tests, and only a verbose run shows those that pass.
called: [go test]
code: go
style: go
targets: go_packages
default_target: .
environment: [GOFLAGS]
filters:
  name: {as: patterns, options: [-run PATTERN]}
  tags: {as: extras, options: [-tags LIST]}
options:
  valued: [-count, -timeout, -parallel, -p, -cpu, -bench, -benchtime, -fuzz, -fuzztime, -o, -exec, -vet, -shuffle, -mod, -modfile,
    -ldflags, -gcflags, -covermode, -coverpkg, -coverprofile, -cpuprofile, -memprofile, -blockprofile, -trace, -outputdir]
  folder: [-C]
  leaves_out: [-skip PATTERN, -short]
  stops_early: [-failfast]
  runs_nothing: [-c, -list PATTERN, -n]
  several: true
  no_recap: [-json]
failing_line: "FAIL\texample.com/shop/cart\t0.012s"
test_id: '{file}.{name}'
output:
  json_line: '\{"Time":.*,"Output":(?<line>".*?(?<!\\)(?:\\\\)*")(?:,"\w++":.*)?\}'
  start: '=== RUN .*'
  passed_test: {line: '--- PASS: (?<name>[^\s/]++) .*', distinctive: true}
  failed_test: {line: ' *--- FAIL: (?<name>[^\s/]++)\S*+ .*', distinctive: true}
  skipped_test: '--- SKIP: .*'
  part_end: ['(?:ok|FAIL|\?)\s++(?<file>\S++)\s++(?:\(cached\)|[\d.]++s|\[[a-z ]++\]).*', 'PASS']
  part_passed: 'ok\s++\S++\s++(?:\(cached\)|[\d.]++s)(?!.*no tests to run).*'
  empty: ['ok\s.*\[no tests to run\].*', '\?\s++\S++\s++\[no test files\]']
  failure: ['FAIL\s++\S++\s++[\d.]++s', {line: 'FAIL', distinctive: false}]
  load_failure: 'FAIL\s++(?<name>\S++)\s++\[(?:build|setup) failed\]'
  refusal:
    - 'stat .*: directory not found'
    - 'no Go files in .*'
    - 'go: (?:cannot find main module|go\.mod file not found|warning: .* matched no packages).*'
    - 'package \S++ is not in (?:std|GOROOT).*'
    - 'pattern \S++ (?:lstat|directory prefix).*'
    - 'flag provided but not defined.*'
samples:
  - command: go test -v ./...
    exit_code: 1
    output: |
      === RUN   TestTotal
      --- FAIL: TestTotal (0.00s)
          --- FAIL: TestTotal/eur (0.00s)
      === RUN   TestTax
      --- PASS: TestTax (0.00s)
      FAIL
      FAIL	example.com/shop/cart	0.012s
      FAIL
    expect: {passed: 1, failed: 1, failed_tests: [example.com/shop/cart.TestTotal]}
  - command: GOFLAGS=-short go test ./cart -run Nothing
    output: "ok  \texample.com/shop/cart\t0.003s [no tests to run]"
    expect:
      passed: 0
      scope: ['runner:go', 'in:.', 'in:cart', 'in:cart::package', 'name:Nothing', 'tags:(none)', 'only:short']
  - command: go test -json ./... | tail -1
    output: '{"Time":"2026-01-01T00:00:00Z","Action":"output","Package":"shop/tax","Output":"ok  \tshop/tax\t0.1s\n"}'
    expect: {ended: unseen}
