package dev.gatewright.internal.guard;

import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Holds a compiled pack to ownership and purity. It catches mistakes and is no sandbox: rules are trusted code, and an
 * owner can still copy a value into a conclusion.
 *
 * @param declared the pack as its files declare it
 */
public record Guard(Manifest declared, PackSource source, Problems problems) {
    /** What the rules and functions of some gates do, from all of those gates' classes. Notes what is impure. */
    public List<CodePart> inspect(List<String> gates, Map<String, byte[]> classes) {
        if (gates.isEmpty()) {
            return List.of();
        }
        RuleCode code = new RuleCode(declared, classes, source, problems);
        return gates.stream().flatMap(gate -> code.partsOf(gate).stream()).toList();
    }

    /**
     * The manifest with what each rule really reads and concludes. Refuses the pack if any problem was noted.
     *
     * @param parts of every gate
     */
    public Manifest check(List<CodePart> parts, List<Claim> claims, Map<String, String> singleOwner) {
        CallGraph code = new CallGraph(declared, parts);
        Ownership ownership = new Ownership(declared, claims, singleOwner, code, problems);
        List<RuleSpec> observed = declared.rules().stream()
                .map(rule -> observe(rule, code.reachedBy(rule)))
                .toList();
        observed.forEach(rule -> ownership.checkReads(rule, observed));
        code.reachedByNoRule().forEach(ownership::refuseUnattributed);
        ownership.refuseStaleOwners();
        problems.refuseIfAny();
        return new Manifest(declared.digest(), declared.gates(), observed, declared.inputs(), declared.models());
    }

    private RuleSpec observe(RuleSpec rule, List<CodePart> reached) {
        checkFinding(rule, reached.stream().anyMatch(CodePart::reports));
        return rule.observed(sorted(reached, part -> part.reads().keySet()), sorted(reached, CodePart::makes));
    }

    /** The listing must not show a finding that is never given, nor hide one that is. */
    private void checkFinding(RuleSpec rule, boolean gives) {
        if (gives && rule.finding() == null) {
            problems.add(
                    source.file(rule.file()).placeOf("findings", rule),
                    "the rule gives a finding that it does not declare",
                    "add @finding, @effect and @remedy");
        } else if (!gives && rule.finding() != null) {
            problems.add(
                    source.file(rule.file()).placeOf("finding", rule),
                    "the rule declares `" + rule.finding().code() + "` and never gives it",
                    source.file(rule.file()).role() == PackFile.Role.SENTENCES
                            ? "write a sentence that starts with `report` after `then`"
                            : "call findings.about(subject) after `then`");
        }
    }

    private static List<String> sorted(List<CodePart> parts, Function<CodePart, Collection<String>> names) {
        return parts.stream()
                .flatMap(part -> names.apply(part).stream())
                .distinct()
                .sorted()
                .toList();
    }
}
