# Input: {"facts": [...]}. Query: data.gatewright.verdict.
# Four gates at their default settings: no waivers, modes, input checks or digests.
package gatewright

import data.gatewright.canceled_nodes
import data.gatewright.facts
import data.gatewright.pinning
import data.gatewright.proof_of_work
import data.gatewright.shadowing

verdict := {"decision": decision, "findings": findings}

ranks := {"escalate": 0, "block": 1, "wait": 2, "steer": 3, "note": 4}

applying_types := {"suite_run", "session", "session_end", "workflow_event", "attempt_record", "task_state"}

unchecked contains finding if {
	facts.types & applying_types == set()
	finding := {
		"gate": "engine",
		"code": "nothing-checked",
		"effect": "block",
		"subject": "all",
		"message": "no gate applies to these facts",
		"data": {},
		"evidence": [],
	}
}

# Arrays compare element by element, so sorting these gives the verdict's order.
sortable := [[ranks[finding.effect], finding.gate, finding.subject, finding.code, finding.evidence, finding] |
	some group in [shadowing.findings, pinning.findings, proof_of_work.findings, canceled_nodes.findings, unchecked]
	some finding in group
]

findings := [row[5] | some row in sort(sortable)]

default decision := "allow"

decision := findings[0].effect if findings[0].effect in {"escalate", "block", "wait"}
