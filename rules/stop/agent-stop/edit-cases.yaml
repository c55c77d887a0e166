# Which edits change code, and what a change needs.

- name: a question needs no tests
  facts:
    - {type: work_finding, gate: engine, code: nothing-checked, effect: block, cause: x}
    - {type: agent_turn}
  expect: {decision: allow}

- name: tested code may stop
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: the agent is asked to test changed code
  facts:
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: a.py}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent, cites: 3, message: cart.py changed}

- name: it is asked once, and then the person is told
  facts:
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: agent_turn}
  expect:
    decision: escalate
    findings:
      - {code: left-untested, effect: escalate, subject: agent}

- name: a further change is asked about afresh
  facts:
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: agent_edit, path: tax.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: the person is not told while something else holds the agent
  facts:
    - {type: agent_edit, path: cart.py, blocks_since: 1}
    - {type: work_finding, gate: deliverables, code: output-missing, effect: block, cause: x}
    - {type: agent_turn, actions: 1}
  expect:
    decision: block
    findings:
      - {code: finding-stands, effect: block, subject: agent}

- name: a project without tests can say so
  settings: {agent-stop.require_tests: false}
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a config's checks say what is owed
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn, checks: 1}
  expect: {decision: allow}

- name: git alone is no edit
  facts:
    - {type: agent_edit, path: ., author: git}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a patch to unknown files is one
  facts:
    - {type: agent_edit, path: ., author: command}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent, message: code changed}

- name: an edit outside the project is none
  facts:
    - {type: agent_edit, path: /other/cart.py, outside: true}
    - {type: agent_turn}
  expect: {decision: allow}

- name: nor is one to an ignored file
  facts:
    - {type: agent_edit, path: cart.py, ignored: true}
    - {type: agent_turn}
  expect: {decision: allow}

- name: nor one to comments
  facts:
    - {type: agent_edit, path: cart.py, cosmetic: true}
    - {type: agent_turn}
  expect: {decision: allow}

- name: nor one that was undone
  facts:
    - {type: agent_edit, path: cart.py, status: restored}
    - {type: agent_turn}
  expect: {decision: allow}

- name: nor a file that came and went
  facts:
    - {type: agent_edit, path: cart.py, status: scratch}
    - {type: agent_turn}
  expect: {decision: allow}

- name: to delete source is one
  facts:
    - {type: agent_edit, path: cart.py, status: deleted}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a test is code
  facts:
    - {type: agent_edit, path: test_cart.py, kind: test}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: data and configuration are not
  facts:
    - {type: agent_edit, path: state.json, kind: data}
    - {type: agent_edit, path: package.json, kind: test_config}
    - {type: agent_edit, path: ci/build.sh, kind: ci}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a project may count its data as code
  settings: {agent-stop.code_kinds: [source, data]}
  facts:
    - {type: agent_edit, path: rates.json, kind: data}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: examples, styles, hidden files and names with no suffix are no code
  facts:
    - {type: agent_edit, path: env.example}
    - {type: agent_edit, path: web/site.css}
    - {type: agent_edit, path: .claude/hooks/guard.sh}
    - {type: agent_edit, path: .npmrc}
    - {type: agent_edit, path: Dockerfile.dev}
    - {type: agent_edit, path: VERSION}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a script with no suffix is code in bin
  facts:
    - {type: agent_edit, path: bin/deploy}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a script that was itself run needs no tests
  facts:
    - {type: agent_edit, path: plot.py, executed: true}
    - {type: agent_turn}
  expect: {decision: allow}

- name: it excuses no other file
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_edit, path: plot.py, executed: true}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent, cites: 1}

- name: a build alone is told
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: only-built, effect: note, subject: agent}

- name: a build from before the edit is nothing
  facts:
    - {type: agent_run, run: b, kind: build}
    - {type: agent_edit, path: cart.py}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a build beside the tests is not told
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a narrowed pass is told
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4, selection: tests/a}
    - {type: agent_run, run: q, passed: 4, selection: tests/b}
    - {type: agent_run, run: b, kind: build, selection: src}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: part-tested, effect: note, subject: agent, message: tests/b}

- name: a narrowed pass beside a whole one is not
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_run, run: q, passed: 4, selection: tests/a}
    - {type: agent_turn}
  expect: {decision: allow}

- name: a whole build does not make up for a narrowed pass
  facts:
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: b, kind: build}
    - {type: agent_run, run: q, passed: 4, selection: tests/a}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: part-tested, effect: note, subject: agent}

- name: a command that never started ran nothing
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: r, ended: not_found, exit_code: 127}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: nor did one that passed no test
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: r, passed: 0}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a run with the work stashed did not test it
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4, stashed: true}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: nor did one outside the project
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4, outside: true}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: a run of unknown outcome is a doubt
  facts:
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: r, ended: unseen, passed: 0, selection: a}
    - {type: work_finding, gate: test-evidence, code: outcome-unseen, effect: block, cause: x, run: r}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: in-doubt, effect: note, subject: agent}

- name: a pass in another worktree is no pass for this one
  facts:
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent, message: in the worktree /w}

- name: one in the same worktree is
  facts:
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_run, run: p, passed: 4, checkout: /w}
    - {type: agent_turn}
  expect: {decision: allow}

- name: so is one after git may have brought the edit over
  facts:
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_edit, path: ., author: git}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_turn}
  expect: {decision: allow}

- name: git before the edit, after the run or in the worktree brings nothing
  facts:
    - {type: agent_edit, path: ., author: git}
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_edit, path: ., author: git, checkout: /w}
    - {type: agent_edit, path: a.rst, kind: docs}
    - {type: agent_run, run: p, passed: 4}
    - {type: agent_edit, path: ., author: git}
    - {type: agent_turn}
  expect:
    decision: block
    findings:
      - {code: edits-untested, effect: block, subject: agent}

- name: each checkout answers for its own edits
  facts:
    - {type: agent_edit, path: cart.py, checkout: /w}
    - {type: agent_edit, path: cart.py}
    - {type: agent_run, run: p, passed: 4, selection: a}
    - {type: agent_run, run: b, kind: build, checkout: /w}
    - {type: agent_turn}
  expect:
    decision: allow
    findings:
      - {code: only-built, effect: note, subject: agent}
      - {code: part-tested, effect: note, subject: agent}
