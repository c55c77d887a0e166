package dev.gatewright.internal.guard;

import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The code of a whole pack, and which rules and functions reach each part of it. */
final class CallGraph {
    private final Manifest manifest;
    private final Map<String, CodePart> parts = new LinkedHashMap<>();

    CallGraph(Manifest manifest, List<CodePart> code) {
        this.manifest = manifest;
        code.forEach(part -> parts.put(part.id(), part));
    }

    /** Its own code first. */
    List<CodePart> reachedBy(RuleSpec rule) {
        return reachedFrom(List.of(RuleSpec.label(rule.gate(), manifest.numberOf(rule))));
    }

    /** From those of a gate's functions that have one of these names. */
    List<CodePart> reachedBy(String gate, Collection<String> functions) {
        return reachedFrom(parts.values().stream()
                .filter(part -> part.gate().equals(gate) && functions.contains(part.function()))
                .map(CodePart::id)
                .toList());
    }

    List<CodePart> reachedByNoRule() {
        Map<String, CodePart> rest = new LinkedHashMap<>(parts);
        manifest.rules().forEach(rule -> reachedBy(rule).forEach(part -> rest.remove(part.id())));
        return List.copyOf(rest.values());
    }

    private List<CodePart> reachedFrom(List<String> roots) {
        Map<String, CodePart> reached = new LinkedHashMap<>();
        Deque<String> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            CodePart part = parts.get(pending.pop());
            if (part != null && reached.put(part.id(), part) == null) {
                pending.addAll(part.calls());
            }
        }
        return List.copyOf(reached.values());
    }
}
