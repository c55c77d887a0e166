# Reads input.facts: numbers them, fills in defaults, folds spellings and keeps the last state of each key.
# The input is trusted to be valid.
#
# Grouping is spelled out each time, here and in the gates: OPA indexes `[x | some x in xs; x.k == k]`, and so
# groups in one pass, only when xs is a document and not a function's argument.
package gatewright.facts

types := {fact.type | some fact in input.facts}

# [seq, fact] pairs, because copying each fact to add a field costs more than any one rule.
by_type := {type: rows |
	some type in types
	rows := [[i + 1, fact] | some i, fact in input.facts; fact.type == type]
}

default last_claim := 0

last_claim := last(by_type.completion_claim)[0]

suite_runs := [run |
	some [seq, fact] in by_type.suite_run
	run := {
		"seq": seq,
		"suite": optional(fact, "suite", "default"),
		"purpose": word(optional(fact, "purpose", "declared")),
		"fact": fact,
	}
]

session_ids := {fact.session | some [_, fact] in by_type.session}

sessions := {id: session |
	some id in session_ids
	rows := [row | some row in by_type.session; row[1].session == id]
	[seq, fact] := last(rows)
	session := {
		"seq": seq,
		"launched_at": time.parse_rfc3339_ns(fact.launched_at),
		"prompt": optional(fact, "prompt", ""),
		"spec": optional(fact, "spec", ""),
		"label": optional(fact, "label", ""),
		"story": optional(fact, "story", ""),
		"cwd": optional(fact, "cwd", ""),
		"supersedes": optional(fact, "supersedes", ""),
	}
}

# The latest [seq, fact] of each session. One that is older than the launch is the gates' to ignore.
session_ends := {id: last(rows) |
	some id in {fact.session | some [_, fact] in by_type.session_end}
	rows := [row | some row in by_type.session_end; row[1].session == id]
}

pane_logs := {id: last(rows) |
	some id in {fact.session | some [_, fact] in by_type.pane_log}
	rows := [row | some row in by_type.pane_log; row[1].session == id]
}

# Every sighting: pinning replaces them by resolved path, which covers replacement by recorded path.
artifacts := [artifact |
	some [seq, fact] in by_type.artifact
	artifact := {
		"seq": seq,
		"session": fact.session,
		"path": fact.path,
		"modified_at": time.parse_rfc3339_ns(fact.modified_at),
		"status": word(fact.status),
		"marked": optional(fact, "marked", true),
		"location": word(optional(fact, "location", "shared")),
		"story": optional(fact, "story", ""),
	}
]

event_rows := [event |
	some [seq, fact] in by_type.workflow_event
	event := {
		"key": [optional(fact, "run", "default"), fact.event_no],
		"seq": seq,
		"event": word(fact.event),
		"task": optional(fact, "task", ""),
		"attempt": optional(fact, "attempt", null),
		"fact": fact,
	}
]

# By [run, event_no].
workflow_events := {key: last(rows) |
	some key in {row.key | some row in event_rows}
	rows := [row | some row in event_rows; row.key == key]
}

record_rows := [record |
	some [seq, fact] in by_type.attempt_record
	record := {
		"key": [optional(fact, "run", "default"), fact.event_no],
		"seq": seq,
		"task": fact.task,
		"outcome": word(fact.outcome),
	}
]

# By [run, event_no].
attempt_records := {key: last(rows) |
	some key in {row.key | some row in record_rows}
	rows := [row | some row in record_rows; row.key == key]
}

task_states := {task: state |
	some task in {fact.task | some [_, fact] in by_type.task_state}
	rows := [row | some row in by_type.task_state; row[1].task == task]
	[seq, fact] := last(rows)
	state := {
		"seq": seq,
		"task": task,
		"node": optional(fact, "node", task),
		"status": word(fact.status),
		"workflow_state": word(optional(fact, "workflow_state", "")),
	}
}

last(items) := items[count(items) - 1]

optional(fact, field, fallback) := value if {
	value := fact[field]
	not value in {null, ""}
} else := fallback

word(text) := replace(replace(lower(text), "-", "_"), "cancelled", "canceled")

absolute(path) if regex.match(`^([A-Za-z]:)?[/\\]`, path)

# Most paths are folded already, and one regex says so.
fold(path) := path if {
	not regex.match(`\\|//|/$|(^|/)\.\.?(/|$)`, path)
} else := folded if {
	slashed := replace(path, `\`, "/")
	root := regex.find_n(`^(([A-Za-z]:)?/)?`, slashed, 1)[0]
	parts := [part | some part in split(trim_prefix(slashed, root), "/"); not part in {"", "."}]

	# Rego has no stack, so each part is judged by the depth that the path has reached with it.
	moves := [object.get({"..": -1}, part, 1) | some part in parts]
	depths := [sum(array.slice(moves, 0, i + 1)) | some i, _ in parts]
	kept := [part | some i, part in parts; survives(part, i, depths, root)]
	folded := concat("", [root, concat("/", kept)])
	folded != ""
} else := "."

# A name stays unless a later ".." climbs out of it.
survives(part, i, depths, _) if {
	part != ".."
	depths[i] == min(array.slice(depths, i, count(depths)))
}

# A ".." stays only in a relative path, where it climbs higher than the path has been.
survives("..", i, depths, "") if depths[i] < min(array.concat([0], array.slice(depths, 0, i)))
