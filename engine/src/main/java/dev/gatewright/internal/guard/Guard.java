package dev.gatewright.internal.guard;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Holds a compiled pack to ownership and purity. It catches mistakes and is no sandbox: rules are trusted code, and an
 * owner can still copy a value into a conclusion.
 */
public final class Guard {
    private Guard() {}

    /** The same pack, whose manifest now says what each rule really reads and concludes. */
    public static CompiledPack check(
            CompiledPack pack, PackSource source, List<Claim> claims, Map<String, String> singleOwner) {
        Manifest declared = pack.manifest();
        RuleCode code = new RuleCode(pack, source, new FactFields(declared.inputs()));
        Problems problems = new Problems();
        Ownership ownership = new Ownership(declared, claims, singleOwner, code, problems);
        Purity purity = new Purity(declared.inputs(), code, problems);

        List<RuleSpec> observed = new ArrayList<>();
        List<List<JavaAccess<?>>> accessesByRule = new ArrayList<>();
        for (RuleSpec rule : declared.rules()) {
            List<JavaAccess<?>> accesses = code.accessesOf(rule);
            accessesByRule.add(accesses);
            observed.add(rule.observed(ownership.reads(accesses), conclusions(accesses, declared)));
        }
        for (RuleSpec rule : observed) {
            List<JavaAccess<?>> accesses = accessesByRule.get(rule.index());
            accesses.forEach(access -> purity.check(access, rule));
            checkFinding(rule, accesses, code, problems);
            ownership.checkReads(rule, accesses, observed);
        }
        for (JavaAccess<?> access : code.accessesOfNoRule()) {
            purity.check(access, null);
            ownership.refuseUnattributed(access);
        }
        ownership.refuseStaleOwners();
        problems.refuseIfAny();
        return new CompiledPack(
                new Manifest(declared.digest(), declared.gates(), observed, declared.inputs(), declared.models()),
                pack.classes());
    }

    /** The listing must not show a finding that is never given, nor hide one that is. */
    private static void checkFinding(RuleSpec rule, List<JavaAccess<?>> accesses, RuleCode code, Problems problems) {
        boolean gives =
                accesses.stream().anyMatch(access -> access.getTargetOwner().isEquivalentTo(Findings.class));
        if (gives && rule.finding() == null) {
            problems.add(
                    code.placeOf("findings", rule),
                    "the rule gives a finding that it does not declare",
                    "add @finding, @effect and @remedy");
        } else if (!gives && rule.finding() != null) {
            problems.add(
                    code.placeOf("finding", rule),
                    "the rule declares `" + rule.finding().code() + "` and never gives it",
                    "call findings.about(subject) after `then`");
        }
    }

    private static List<String> conclusions(List<JavaAccess<?>> accesses, Manifest manifest) {
        return accesses.stream()
                .filter(access -> access instanceof JavaConstructorCall)
                .map(JavaAccess::getTargetOwner)
                .filter(RuleCode::isDeclaredType)
                .flatMap(type -> manifest.gateIds().stream()
                        .filter(gate -> GateSpec.packageOf(gate).equals(type.getPackageName()))
                        .map(gate -> gate + "." + type.getSimpleName()))
                .distinct()
                .sorted()
                .toList();
    }
}
