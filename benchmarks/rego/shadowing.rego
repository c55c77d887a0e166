# A pass supersedes a failure only if it ran at least as much.
package gatewright.shadowing

import data.gatewright.facts

declared := [run | some run in facts.suite_runs; run.purpose == "declared"]

baselines := [run | some run in facts.suite_runs; run.purpose == "baseline"]

# The tests that failed in each suite's latest baseline before its first declared run.
known_failures := {suite: {test | some test in baseline.fact.failed_tests} |
	some suite in {run.suite | some run in baselines}
	starts := [run.seq | some run in declared; run.suite == suite]
	own := [run | some run in baselines; run.suite == suite]
	baseline := facts.last([run | some run in own; run.seq < starts[0]])
}

# The run outcomes of the test-evidence gate.
outcome(run) := "not_run" if {
	run.fact.ran == false
} else := "pass" if {
	inherits(run.fact, known_failures[run.suite])
} else := "failure" if {
	fails(run.fact)
} else := "empty" if {
	none_passed(run.fact)
} else := "pass"

inherits(fact, known) if {
	not none_passed(fact)
	count(fact.failed_tests) >= max([1, facts.optional(fact, "failed", 0)])
	every test in fact.failed_tests {
		test in known
	}
}

fails(fact) if not fact.exit_code in {0, null}

fails(fact) if fact.failed > 0

fails(fact) if {
	fact.failed_tests[0]
	facts.optional(fact, "failed", null) == null
}

none_passed(fact) if fact.passed == 0

none_passed(fact) if {
	fact.passed_tests == []
	facts.optional(fact, "passed", null) == null
}

runs := [{"seq": run.seq, "key": [outcome(run), run.suite, {entry | some entry in run.fact.scope}]} |
	some run in declared
]

# The latest seq for each [outcome, suite, scope]: no earlier run can matter.
latest := {key: facts.last(seqs) |
	some key in {run.key | some run in runs}
	seqs := [run.seq | some run in runs; run.key == key]
}

passes := [{"seq": seq, "suite": suite, "scope": scope, "bucket": [suite, array.slice(sort(scope), 0, 1)]} |
	some ["pass", suite, scope], seq in latest
]

last_pass := {suite: max(seqs) |
	some suite in {pass.suite | some pass in passes}
	seqs := [pass.seq | some pass in passes; pass.suite == suite]
}

# A subset's least entry is one of the failure's entries, so a failure need not meet every pass of its suite.
passes_by_least_entry := {bucket: group |
	some bucket in {pass.bucket | some pass in passes}
	group := [pass | some pass in passes; pass.bucket == bucket]
}

shadowed(suite, _, seq) if passes_by_least_entry[[suite, []]][0].seq > seq

shadowed(suite, scope, seq) if {
	some entry in scope
	some pass in passes_by_least_entry[[suite, [entry]]]
	pass.seq > seq
	pass.scope & scope == pass.scope
}

row(suite, seq) := ["completed-over-failure", "escalate", "completion was claimed over it", [seq]] if {
	facts.last_claim > seq
} else := ["rerun-too-narrow", "block", "no later pass ran as much", [seq, last_pass[suite]]] if {
	last_pass[suite] > seq
} else := ["suite-failed", "block", "it has not passed since", [seq]]

findings contains finding if {
	some ["failure", suite, scope], seq in latest
	not shadowed(suite, scope, seq)
	[code, effect, why, evidence] := row(suite, seq)
	finding := {
		"gate": "shadowing",
		"code": code,
		"effect": effect,
		"subject": suite,
		"message": sprintf("suite %s failed, and %s", [suite, why]),
		"data": {},
		"evidence": evidence,
	}
}
