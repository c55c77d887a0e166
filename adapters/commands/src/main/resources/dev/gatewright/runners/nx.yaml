about: Nx.
kind: tasks
called: [nx run-many, nx affected, nx]
targets: task
filters:
  workspace: {as: packages, options: [-p|--projects NAMES...]}
options:
  valued: [--parallel, --base, --head, -c|--configuration, --output-style]
  several: true
output:
  success: ' *>? *NX ++Successfully ran targets? .*'
  failure: ' *>? *NX ++(?:Running|Ran) targets? .*'
samples:
  - command: npx nx test cart | tail -3
    output: |2
      Tests:       3 passed, 3 total
       NX   Successfully ran target test for project cart
    expect: {ended: finished, failed: 0}
