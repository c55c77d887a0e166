package dev.gatewright.internal.guard;

import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tells a rule that may not read a field what the owner's gate has made of it. */
record Alternatives(GateSpec gate, List<RuleSpec> rules, CallGraph code) {
    private static final int MAX_CONCLUSIONS = 3;

    String to(Claim claim, RuleSpec reader) {
        boolean foreign = !reader.gate().equals(gate.id());
        String prefix = foreign ? GateSpec.packageOf(gate.id()) + "." : "";
        List<String> ways = new ArrayList<>();
        List<String> functions = gate.exports().stream()
                .filter(export -> code.reachedBy(gate.id(), List.of(export.name())).stream()
                        .anyMatch(part -> part.reads().containsKey(claim.field())))
                .map(export -> "`" + prefix + export.signature() + "`")
                .toList();
        if (!functions.isEmpty()) {
            ways.add("call " + String.join(" or ", functions));
        }
        List<String> conclusions = drawnFrom(claim.field()).stream()
                .filter(name -> !foreign
                        || !gate.isCurrent()
                        || gate.exports().stream()
                                .anyMatch(export -> export.name().equals(name)))
                .limit(MAX_CONCLUSIONS)
                .map(name -> "`" + prefix + name + "`")
                .toList();
        if (!conclusions.isEmpty()) {
            ways.add("match " + String.join(" or ", conclusions));
        }
        String instead = ways.isEmpty() ? "match a conclusion that the owner inserts" : String.join(", or ", ways);
        boolean canShow = rules.get(reader.index()).finding() != null && gate.isCurrent();
        return instead + " instead"
                + (canShow
                        ? "; a message of format 2 can show any field, as {name."
                                + claim.field().replaceFirst(".*\\.", "") + "}"
                        : "");
    }

    /** The gate's conclusions that rest on a field, the nearest first. */
    private List<String> drawnFrom(String field) {
        List<RuleSpec> own = rules.stream()
                .filter(rule -> rule.gate().equals(gate.id()) && !Compatibility.isFile(rule.file()))
                .toList();
        Set<String> drawn = new LinkedHashSet<>();
        List<RuleSpec> next =
                own.stream().filter(rule -> rule.reads().contains(field)).toList();
        while (drawn.addAll(
                next.stream().flatMap(rule -> rule.concludes().stream()).toList())) {
            next = own.stream()
                    .filter(rule -> !Collections.disjoint(rule.matches(), drawn))
                    .toList();
        }
        return drawn.stream()
                .filter(name -> name.startsWith(gate.id() + "."))
                .map(name -> name.substring(gate.id().length() + 1))
                .toList();
    }
}
