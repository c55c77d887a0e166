# Attempts that a crash abandoned are counted, and a canceled node is not a failed one.
#
# Searching for "the first later event" from each start would be quadratic. Instead each run is sorted once and cut
# into epochs at its controller's starts, so that the event which settles a start is its neighbour in a group.
package gatewright.canceled_nodes

import data.gatewright.facts

endings := {"finished": "succeeded", "failed": "failed", "timed_out": "timed_out", "canceled": "canceled"}

pairing := {"started", "finished", "failed", "timed_out", "canceled"}

ordered := {run: [facts.workflow_events[[run, number]] | some number in sort(numbers)] |
	some run in {key[0] | some key, _ in facts.workflow_events}
	numbers := [key[1] | some key, _ in facts.workflow_events; key[0] == run]
}

timeline := [{"lane": [run, event.task], "try": [run, event.task, event.attempt], "epoch": epoch, "event": event} |
	some run, events in ordered
	restarts := [i | some i, other in events; other.event == "controller_started"]
	cuts := array.concat(array.concat([0], restarts), [count(events)])
	some epoch, cut in cuts
	some event in array.slice(events, cut, cuts[epoch + 1])
	event.event in pairing
]

# Each start that has an attempt number, with the next event of that attempt in its epoch, or null.
starts := [start |
	some try in {entry.try | some entry in timeline; entry.event.attempt != null}
	entries := [entry | some entry in timeline; entry.try == try]
	own := [i | some i, entry in entries; entry.event.event == "started"]
	some at in own
	start := {
		"event": entries[at].event,
		"stint": [entries[at].lane, entries[at].epoch],
		"next": in_epoch(entries[at].epoch, array.slice(entries, at + 1, at + 2)),
		"superseded": at < own[count(own) - 1],
	}
]

in_epoch(epoch, following) := following[0].event if {
	following[0].epoch == epoch
} else := null

open_starts := [start | some start in starts; start.next == null]

# For each stint (a task's events in one epoch), the task's first event in a later epoch.
resumptions := {[lane, entry.epoch]: following.event |
	some lane in {start.stint[0] | some start in open_starts}
	entries := [other | some other in timeline; other.lane == lane]
	some i, entry in entries
	following := entries[i + 1]
	following.epoch != entry.epoch
}

closed := [{"start": start, "end": start.next, "outcome": endings[start.next.event], "abandoned": false} |
	some start in starts
]

abandoned := [{"start": start, "end": end, "outcome": "canceled", "abandoned": true} |
	some stint, end in resumptions
	left := [[other.event.key[1], other] | some other in open_starts; other.stint == stint]
	[_, start] := max(left)
]

dropped(attempt) if facts.attempt_records[attempt.end.key]

dropped(attempt) if {
	attempt.start.event.fact.pre_agent == true
	not attempt.start.superseded
}

# Undefined, so not dropped, when either time is absent.
dropped(attempt) if time.parse_rfc3339_ns(attempt.end.fact.at) < time.parse_rfc3339_ns(attempt.start.event.fact.at)

derived := [attempt | some attempt in array.concat(closed, abandoned); not dropped(attempt)]

attempts := array.concat(
	[record | some record in facts.attempt_records],
	[{"key": attempt.end.key, "seq": attempt.end.seq, "task": attempt.end.task, "outcome": attempt.outcome} |
		some attempt in derived
	],
)

# Within a run the highest event number is the latest; between runs, the highest seq.
lanes := [{"task": task, "count": count(own), "latest": [seq, outcome]} |
	some [run, task] in {[attempt.key[0], attempt.task] | some attempt in attempts}
	own := [[attempt.key[1], attempt.seq, attempt.outcome] |
		some attempt in attempts
		attempt.key[0] == run
		attempt.task == task
	]
	[_, seq, outcome] := max(own)
]

histories := {task: {"count": sum([lane.count | some lane in own]), "outcome": outcome} |
	some task in {lane.task | some lane in lanes}
	own := [lane | some lane in lanes; lane.task == task]
	[_, outcome] := max([lane.latest | some lane in own])
}

nodes := {node: {"data": details, "evidence": sort([state.seq | some state in states])} |
	some node in {state.node | some state in facts.task_states}
	states := [state | some state in facts.task_states; state.node == node]
	tried := [histories[state.task] | some state in states]
	total := sum([history.count | some history in tried])
	details := {
		"status": node_status({task_status(state) | some state in states}),
		"attempts": total,
		"retries": total - count(tried),
		"outcome": shared({history.outcome | some history in tried}),
	}
}

task_status(state) := "canceled" if {
	state.status == "failed"
	state.workflow_state == "canceled"
} else := state.status

precedence := ["timed_out", "failed", "canceled", "running", "pending", "skipped", "succeeded"]

node_status(statuses) := [status | some status in precedence; status in statuses][0]

shared(outcomes) := "mixed" if {
	count(outcomes) > 1
} else := max(outcomes) if {
	count(outcomes) == 1
} else := null

rows := {
	"timed_out": ["node-failed", "block"],
	"failed": ["node-failed", "block"],
	"canceled": ["node-canceled", "block"],
	"running": ["node-unfinished", "wait"],
	"pending": ["node-unfinished", "wait"],
	"skipped": ["node-finished", "note"],
	"succeeded": ["node-finished", "note"],
}

stateless := [[fact.task, fact.seq] |
	some source in [facts.workflow_events, facts.attempt_records]
	some fact in source
	not facts.task_states[fact.task]
	fact.task != ""
]

finding(code, effect, subject, message, details, evidence) := {
	"gate": "canceled-nodes",
	"code": code,
	"effect": effect,
	"subject": subject,
	"message": message,
	"data": details,
	"evidence": evidence,
}

findings contains finding("attempt-recorded", "note", start.task, message, details, [start.seq, attempt.end.seq]) if {
	some attempt in derived
	start := attempt.start.event
	message := sprintf("attempt %d of task %s ended as %s", [start.attempt, start.task, attempt.outcome])
	details := {
		"run": start.key[0],
		"attempt": start.attempt,
		"outcome": attempt.outcome,
		"abandoned": attempt.abandoned,
		"superseded": attempt.start.superseded,
		"started_event_no": start.key[1],
		"ended_event_no": attempt.end.key[1],
		"started_at": object.get(start.fact, "at", null),
		"ended_at": object.get(attempt.end.fact, "at", null),
		"cause": cause(attempt),
	}
}

cause(attempt) := "abandoned: the controller restarted" if {
	attempt.abandoned
} else := object.get(attempt.end.fact, "cause", null)

findings contains finding("task-without-state", "wait", task, message, {}, [max(seqs)]) if {
	some task in {pair[0] | some pair in stateless}
	seqs := [pair[1] | some pair in stateless; pair[0] == task]
	message := sprintf("task %s has no state", [task])
}

findings contains finding(code, effect, id, message, node.data, node.evidence) if {
	some id, node in nodes
	[code, effect] := rows[node.data.status]
	message := sprintf("node %s has the status %s", [id, node.data.status])
}

findings contains finding("node-totals", "note", "all", sprintf("%d nodes", [count(nodes)]), totals, [seq]) if {
	seq := max([state.seq | some state in facts.task_states])
	totals := {status: count(ids) |
		some status in precedence
		ids := [id | some id, node in nodes; node.data.status == status]
	}
}
