package dev.gatewright.internal.guard;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.Format1;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every field that a rule reads has exactly one owner, and every owner reads its field. */
final class Ownership {
    private final Manifest manifest;
    private final FactFields fields;
    private final CallGraph code;
    private final Problems problems;
    private final Map<String, List<Claim>> owners = new LinkedHashMap<>();
    private final Set<Claim> used = new HashSet<>();

    /** {@code singleOwner} has the fields that no whole gate may own, each with the place that says so. */
    Ownership(
            Manifest manifest, List<Claim> claims, Map<String, String> singleOwner, CallGraph code, Problems problems) {
        this.manifest = manifest;
        this.fields = new FactFields(manifest.inputs());
        this.code = code;
        this.problems = problems;
        singleOwner.forEach(this::canBeOwned);
        claims.forEach(claim -> register(claim, singleOwner.keySet()));
        // Reads cannot be judged against claims that are themselves wrong.
        problems.refuseIfAny();
    }

    private boolean canBeOwned(String field, String place) {
        if (fields.isKey(field)) {
            problems.add(place, "`" + field + "` is a key, which any rule may read", "remove it here");
            return false;
        }
        if (!fields.names().contains(field)) {
            String problem = "there is no field " + Spelling.quote(field) + " to own";
            problems.add(place, problem, Spelling.suggest(field, fields.names()));
            return false;
        }
        return true;
    }

    private void register(Claim claim, Set<String> singleOwner) {
        String field = claim.field();
        List<Claim> earlier = owners.computeIfAbsent(field, unseen -> new ArrayList<>());
        Optional<Claim> rival =
                earlier.stream().filter(other -> !mayShare(claim, other)).findFirst();
        earlier.add(claim);
        if (!canBeOwned(field, claim.place())) {
            return;
        }
        boolean single = singleOwner.contains(field)
                || (!isCurrent(claim.gate()) && Format1.TERMS.singleOwner().contains(field));
        if (claim.isOfAGate() && single) {
            problems.add(claim.place(), "a whole gate cannot own `" + field + "`", "give it to one rule, with @owns");
        } else if (rival.isPresent()) {
            problems.add(
                    claim.place(),
                    "`" + field + "` has two owners: " + claim.owner() + ", and "
                            + rival.get().owner() + " (" + rival.get().place() + ")",
                    "keep one, and let the other match its conclusion");
        }
    }

    /** A gate of format 1 keeps a field that was free when it was written, or whose type it declared. */
    private boolean mayShare(Claim one, Claim other) {
        String type = one.field().replaceFirst("\\..*", "");
        boolean namesake = FactType.builtIn().stream().map(FactType::javaName).anyMatch(type::equals)
                && manifest.inputs().stream()
                        .anyMatch(input -> input.type().javaName().equals(type));
        return isCurrent(one.gate()) != isCurrent(other.gate())
                && (namesake || Format1.TERMS.unowned().contains(one.field()));
    }

    /** {@code observed} has every rule with what it reads and concludes. */
    void checkReads(RuleSpec rule, List<RuleSpec> observed) {
        // It derives what format 1 promised, as format 1 did, and no gate of format 2 can match the result.
        if (isCurrent(rule.gate()) && Compatibility.isFile(rule.file())) {
            return;
        }
        Set<String> refused = new HashSet<>();
        for (CodePart part : code.reachedBy(rule)) {
            part.reads().forEach((field, place) -> {
                if (!isByAnOwner(field, part, rule) && refused.add(field)) {
                    refuse(rule, field, place, observed);
                }
            });
        }
    }

    private boolean isByAnOwner(String field, CodePart part, @Nullable RuleSpec reader) {
        List<Claim> covering = owners.getOrDefault(field, List.of()).stream()
                .filter(claim -> covers(claim, part, reader))
                .toList();
        used.addAll(covering);
        return !covering.isEmpty();
    }

    private boolean covers(Claim claim, CodePart part, @Nullable RuleSpec reader) {
        if (claim.function() != null) {
            return part.isFunction(claim.gate(), claim.function());
        }
        if (claim.rule() != null) {
            return reader != null && reader.index() == claim.rule().index();
        }
        if (reader != null && reader.gate().equals(claim.gate())) {
            return true;
        }
        List<String> exported =
                manifest.gate(claim.gate()).exports().stream().map(Export::name).toList();
        return code.reachedBy(claim.gate(), exported).contains(part);
    }

    private void refuse(RuleSpec rule, String field, String place, List<RuleSpec> observed) {
        String read = "the rule \"" + rule.name() + "\" reads `" + field + "`, which ";
        List<Claim> claims = owners.getOrDefault(field, List.of());
        if (claims.isEmpty()) {
            problems.add(place, read + "has no owner", "add @owns(\"" + field + "\") to the rule");
        } else {
            Claim claim = claims.get(0);
            problems.add(
                    place,
                    read + "belongs to " + claim.owner() + " (" + claim.place() + ")",
                    new Alternatives(manifest.gate(claim.gate()), observed, code).to(claim, rule));
        }
    }

    void refuseUnattributed(CodePart part) {
        // An extension that drops a rule cannot remove the function that only this rule called.
        boolean mayBeLeftOver = manifest.gate(part.gate()).hasLostRules();
        part.reads().forEach((field, place) -> {
            if (!isByAnOwner(field, part, null) && !mayBeLeftOver) {
                problems.add(
                        place,
                        "`" + field + "` is read by code that no rule uses",
                        "remove that code, or call it from the field's owner");
            }
        });
    }

    void refuseStaleOwners() {
        owners.values().stream()
                .flatMap(List::stream)
                .filter(claim -> !used.contains(claim))
                .filter(claim ->
                        !claim.isOfAGate() || !manifest.gate(claim.gate()).hasLostRules())
                .forEach(claim -> problems.add(
                        claim.place(),
                        claim.owner() + " owns `" + claim.field() + "` but never reads it",
                        "remove it here"));
    }

    private boolean isCurrent(String gate) {
        return manifest.gate(gate).isCurrent();
    }
}
