# A session's result is read from the file that it owes, not from whichever is newest.
package gatewright.pinning

import data.gatewright.facts
import data.gatewright.proof_of_work

strays := [[fact.session, seq] |
	some type in ["artifact", "hook_event", "pane_log", "session_end"]
	some [seq, fact] in facts.by_type[type]
	not facts.sessions[fact.session]
]

successors := [[session.supersedes, session.seq] |
	some session in facts.sessions
	session.seq > facts.sessions[session.supersedes].seq
]

superseded := {id: max(seqs) |
	some id in {pair[0] | some pair in successors}
	seqs := [pair[1] | some pair in successors; pair[0] == id]
}

ends := {id: {"seq": seq, "outcome": facts.word(fact.outcome)} |
	some id, [seq, fact] in facts.session_ends
	seq > facts.sessions[id].seq
	not superseded[id]
}

# The sessions whose result is looked for.
ended := {id: facts.sessions[id] | some id, end in ends; end.outcome != "interrupted"}

resolve(cwd, path) := facts.fold(concat("/", [cwd, path])) if {
	cwd != ""
	not facts.absolute(facts.fold(path))
} else := facts.fold(path)

# The resolved spec of each pinned session.
pins := {id: resolved |
	some id, session in ended
	session.spec != ""
	session.label == ""
	resolved := resolve(session.cwd, session.spec)
	names_spec(session, resolved)
}

names_spec(session, resolved) if {
	prompt := replace(session.prompt, `\`, "/")
	some form in ({facts.fold(session.spec), resolved} | relative_forms(session.cwd, resolved))
	contains(prompt, form)
	some name in spellings(form)
	some at in indexof_n(prompt, name)
	not regex.match(`[A-Za-z0-9/_~.-]$`, substring(prompt, 0, at))
	not regex.match(`^\.*[A-Za-z0-9/_~-]`, substring(prompt, at + count(name), -1))
}

relative_forms(cwd, resolved) := {trim_prefix(resolved, folder)} if {
	cwd != ""
	folder := concat("", [trim_suffix(facts.fold(cwd), "/"), "/"])
} else := set()

spellings(path) := [path] if {
	facts.absolute(path)
} else := [path, concat("", ["./", path])]

sightings := [{"key": [artifact.session, resolve(session.cwd, artifact.path)], "artifact": artifact} |
	some artifact in facts.artifacts
	session := ended[artifact.session]
	artifact.seq > session.seq
]

# Only a path's last sighting counts, so one that is stale hides an earlier one that was fresh.
fresh_files := [file |
	some key in {sighting.key | some sighting in sightings}
	seen := [sighting.artifact | some sighting in sightings; sighting.key == key]
	artifact := facts.last(seen)
	artifact.modified_at >= ended[key[0]].launched_at
	file := {"session": key[0], "path": key[1], "artifact": artifact}
]

searches := {id: search(id, files) |
	some id, _ in ended
	files := [file | some file in fresh_files; file.session == id]
}

# Several winners make the search ambiguous.
search(id, files) := {"via": "task", "winners": [latest], "foreign": []} if {
	[_, latest] := max([[file.artifact.seq, file] | some file in files; file.artifact.location == "task"])
} else := {"via": "pin", "winners": winners, "foreign": foreign} if {
	spec := pins[id]
	candidates := [file | some file in files; candidate(file.artifact)]
	winners := [file | some file in candidates; file.path == spec]
	foreign := [file | some file in candidates; file.path != spec]
} else := {"via": "scan", "winners": newest(own), "foreign": foreign} if {
	story := ended[id].story
	candidates := [file | some file in files; candidate(file.artifact)]
	own := [file | some file in candidates; not other_story(story, file.artifact.story)]
	foreign := [file | some file in candidates; other_story(story, file.artifact.story)]
}

candidate(artifact) if artifact.marked

candidate(artifact) if artifact.status in {"done", "blocked"}

other_story(ours, theirs) if {
	ours != theirs
	not "" in [ours, theirs]
}

newest(files) := [file | some file in marked; file.artifact.modified_at == top] if {
	marked := [file | some file in files; file.artifact.marked]
	top := max([file.artifact.modified_at | some file in marked])
} else := files

results := {id: result |
	some id, found in searches
	[file] := found.winners
	result := {
		"status": file.artifact.status,
		"data": {"path": file.path, "via": found.via},
		"evidence": [ended[id].seq, file.artifact.seq, ends[id].seq],
	}
}

row(id, result) := ["result-blocked", "escalate", "reports that it is blocked"] if {
	result.status == "blocked"
} else := ["result-not-done", "block", "does not report that it is done"] if {
	result.status != "done"
} else := ["result-accepted", "note", "reports that it is done"] if {
	not proof_of_work.unproved[id]
}

finding(code, effect, id, text, details, evidence) := {
	"gate": "pinning",
	"code": code,
	"effect": effect,
	"subject": id,
	"message": concat(" ", ["session", id, text]),
	"data": details,
	"evidence": evidence,
}

findings contains finding("unknown-session", "block", id, "was never launched", {}, [max(seqs)]) if {
	some id in {pair[0] | some pair in strays}
	seqs := [pair[1] | some pair in strays; pair[0] == id]
}

findings contains finding("session-superseded", "note", id, "is superseded", {}, [facts.sessions[id].seq, seq]) if {
	some id, seq in superseded
}

findings contains finding("session-running", "wait", id, "has not ended", {}, [session.seq]) if {
	some id, session in facts.sessions
	not ends[id]
	not superseded[id]
}

findings contains finding("session-interrupted", "block", id, "was interrupted", {}, evidence) if {
	some id, end in ends
	end.outcome == "interrupted"
	evidence := [facts.sessions[id].seq, end.seq]
}

findings contains finding("spec-not-pinned", "note", id, "has a spec that its prompt omits", {}, [session.seq]) if {
	some id, session in ended
	session.spec != ""
	session.label == ""
	not pins[id]
}

findings contains finding("foreign-artifact-ignored", "note", id, text, {"path": file.path}, evidence) if {
	some id, found in searches
	some file in found.foreign
	text := concat(" ", ["does not own", file.path])
	evidence := [ended[id].seq, file.artifact.seq]
}

findings contains finding("ambiguous-result", "block", id, "has several possible results", {}, evidence) if {
	some id, found in searches
	count(found.winners) > 1
	evidence := sort(array.concat([ended[id].seq, ends[id].seq], [file.artifact.seq | some file in found.winners]))
}

findings contains finding("no-result", "block", id, "left no result", {}, [ended[id].seq, ends[id].seq]) if {
	some id, found in searches
	found.winners == []
}

findings contains finding(code, effect, id, text, result.data, result.evidence) if {
	some id, result in results
	[code, effect, text] := row(id, result)
}
