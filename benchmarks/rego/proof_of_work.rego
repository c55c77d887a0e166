# A file in a shared folder cannot complete a dead session that never worked.
package gatewright.proof_of_work

import data.gatewright.facts
import data.gatewright.pinning

min_log_bytes := 256

took_a_turn := {fact.session |
	some [seq, fact] in facts.by_type.hook_event
	lower(fact.event) == "stop"
	seq > facts.sessions[fact.session].seq
}

suspects := {id: result |
	some id, result in pinning.results
	pinning.ends[id].outcome in {"crashed", "killed"}
	result.status == "done"
	result.data.via != "task"
	not id in took_a_turn
}

logs := {id: {"seq": seq, "bytes": fact.bytes} |
	some id, _ in suspects
	[seq, fact] := facts.pane_logs[id]
	seq > facts.sessions[id].seq
}

unproved := {id: log | some id, log in logs; log.bytes <= min_log_bytes}

findings contains finding if {
	some id, log in unproved
	finding := {
		"gate": "proof-of-work",
		"code": "no-proof-of-work",
		"effect": "block",
		"subject": id,
		"message": sprintf("session %s died with no finished turn and a log of %d bytes", [id, log.bytes]),
		"data": suspects[id].data,
		"evidence": array.concat(suspects[id].evidence, [log.seq]),
	}
}

# Unknown never blocks.
findings contains finding if {
	some id, result in suspects
	not logs[id]
	finding := {
		"gate": "proof-of-work",
		"code": "no-work-signal",
		"effect": "note",
		"subject": id,
		"message": sprintf("session %s died, and no log shows whether it worked", [id]),
		"data": {},
		"evidence": result.evidence,
	}
}
