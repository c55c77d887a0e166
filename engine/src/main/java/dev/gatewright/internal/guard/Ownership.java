package dev.gatewright.internal.guard;

import com.tngtech.archunit.core.domain.JavaAccess;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Every field that a rule reads has exactly one owner, and every owner reads its field. */
final class Ownership {
    /** A second reader of one of these is how the mistakes that the gates exist for were made. */
    private static final List<String> NEVER_OWNED_BY_A_GATE = List.of(
            "SuiteRun.scope",
            "Session.prompt",
            "PaneLog.bytes",
            "BuildCycle.revision",
            "TaskState.workflowState",
            "File.records");

    private final FactFields fields;
    private final RuleCode code;
    private final Problems problems;
    private final Map<String, Claim> owners = new LinkedHashMap<>();
    private final Set<String> readByOwner = new HashSet<>();

    Ownership(FactFields fields, List<Claim> claims, RuleCode code, Problems problems) {
        this.fields = fields;
        this.code = code;
        this.problems = problems;
        claims.forEach(this::register);
        // Reads cannot be judged against claims that are themselves wrong.
        problems.refuseIfAny();
    }

    private void register(Claim claim) {
        String field = claim.field();
        Claim first = owners.putIfAbsent(field, claim);
        if (fields.isKey(field)) {
            problems.add(claim.place(), "`" + field + "` is a key, which any rule may read", "remove it here");
        } else if (!fields.names().contains(field)) {
            String problem = "there is no field " + Spelling.quote(field) + " to own";
            problems.add(claim.place(), problem, Spelling.suggest(field, fields.names()));
        } else if (claim.rule() == null && NEVER_OWNED_BY_A_GATE.contains(field)) {
            problems.add(claim.place(), "a whole gate cannot own `" + field + "`", "give it to one rule, with @owns");
        } else if (first != null) {
            problems.add(
                    claim.place(),
                    "`" + field + "` has two owners: " + claim.owner() + ", and " + first.owner() + " (" + first.place()
                            + ")",
                    "keep one, and let the other match its conclusion");
        }
    }

    /** Gives the owned fields that the rule reads. */
    List<String> checkReads(RuleSpec rule, List<JavaAccess<?>> accesses) {
        Set<String> reads = new TreeSet<>();
        for (JavaAccess<?> access : accesses) {
            fields.readBy(access).filter(reads::add).ifPresent(field -> checkRead(rule, field, access));
        }
        return List.copyOf(reads);
    }

    private void checkRead(RuleSpec rule, String field, JavaAccess<?> access) {
        Claim claim = owners.get(field);
        String read = "the rule \"" + rule.name() + "\" reads `" + field + "`, which ";
        if (claim == null) {
            problems.add(code.placeOf(access, rule), read + "has no owner", "add @owns(\"" + field + "\") to the rule");
        } else if (claim.covers(rule)) {
            readByOwner.add(field);
        } else {
            problems.add(
                    code.placeOf(access, rule),
                    read + "belongs to " + claim.owner() + " (" + claim.place() + ")",
                    "match a conclusion that the owner inserts instead");
        }
    }

    void refuseUnattributed(JavaAccess<?> access) {
        fields.readBy(access)
                .ifPresent(field -> problems.add(
                        code.placeOf(access, null),
                        "`" + field + "` is read by code that no rule uses",
                        "remove that code, or call it from the field's owner"));
    }

    void refuseStaleOwners() {
        owners.forEach((field, claim) -> {
            if (!readByOwner.contains(field)) {
                problems.add(
                        claim.place(), claim.owner() + " owns `" + field + "` but never reads it", "remove it here");
            }
        });
    }
}
