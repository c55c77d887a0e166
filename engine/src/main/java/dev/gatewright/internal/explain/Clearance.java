package dev.gatewright.internal.explain;

import dev.gatewright.Decision;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Why a gate that applied let the work through: the condition that each finding lacked, and whatever stood between the
 * facts and that condition, such as the pass that shadows a failure.
 */
final class Clearance {
    private final Manifest manifest;
    private final WhyNot whyNot;
    private final Focus focus;

    /** The findings whose rules all stopped at one condition. */
    private record Lack(Reason unmet, Set<String> codes, List<Reason> because) {}

    Clearance(Display display, Candidates candidates, Manifest manifest, Focus focus) {
        this.manifest = manifest;
        this.whyNot = new WhyNot(display, candidates, manifest);
        this.focus = focus;
    }

    /** {@code given} are the codes that were found, and so need no reason for their absence. */
    Reason of(GateSpec gate, Set<String> given) {
        Map<String, Lack> lacks = new LinkedHashMap<>();
        for (RuleSpec rule : manifest.rulesOf(gate.id())) {
            RuleSpec.Gives gives = rule.finding();
            if (gives != null && gives.effect().decision() != Decision.ALLOW && !given.contains(gives.code())) {
                whyNot.another(rule, focus).stream()
                        .flatMap(notFired -> notFired.because().stream())
                        .forEach(unmet -> add(unmet, gives.code(), lacks));
            }
        }
        List<Reason> because = lacks.values().stream()
                .sorted(Comparator.comparing(lack -> lack.because().stream().allMatch(Clearance::isConstraint)))
                .map(Clearance::describe)
                .toList();
        return new Reason(
                Kind.GATE,
                "the gate " + gate.id() + " applied",
                "",
                Map.of("gate", gate.id(), "status", "applied"),
                because);
    }

    private static void add(Reason unmet, String code, Map<String, Lack> lacks) {
        Lack lack = lacks.computeIfAbsent(
                unmet.text(), first -> new Lack(unmet, new LinkedHashSet<>(), new ArrayList<>(own(unmet))));
        lack.codes().add(code);
        unmet.because().stream().flatMap(Clearance::overcome).forEach(lack.because()::add);
    }

    private static Reason describe(Lack lack) {
        return lack.unmet()
                .after("no " + String.join(", ", lack.codes()) + ": ")
                .because(lack.because());
    }

    /** What a condition itself has to show: its false constraint, or else what stood in its way. */
    private static List<Reason> own(Reason unmet) {
        List<Reason> constraints =
                unmet.because().stream().filter(Clearance::isConstraint).toList();
        if (!constraints.isEmpty()) {
            return constraints;
        }
        return unmet.because().stream()
                .filter(reason -> reason.kind() != Kind.NOT_FIRED && reason.kind() != Kind.NOTE)
                .map(Clearance::shortened)
                .toList();
    }

    /** The rules below that had all that they need, and were held back. */
    private static Stream<Reason> overcome(Reason reason) {
        if (reason.kind() != Kind.NOT_FIRED) {
            return Stream.empty();
        }
        return reason.because().stream().flatMap(unmet -> {
            List<Reason> own = own(unmet);
            return own.stream().allMatch(Clearance::isConstraint)
                    ? unmet.because().stream().flatMap(Clearance::overcome)
                    : Stream.of(reason.because(List.of(unmet.because(own))));
        });
    }

    /** Straight to its facts. A conclusion keeps the rule that made it. */
    private static Reason shortened(Reason reason) {
        Stream<Reason> maker = reason.because().stream().limit(reason.kind() == Kind.CONCLUSION ? 1 : 0);
        Map<Object, Reason> facts = new LinkedHashMap<>();
        reason.because().stream().flatMap(Clearance::factsIn).forEach(fact -> facts.putIfAbsent(fact.data(), fact));
        return reason.because(Stream.concat(maker, facts.values().stream()).toList());
    }

    private static Stream<Reason> factsIn(Reason reason) {
        return reason.kind() == Kind.FACT
                ? Stream.of(reason)
                : reason.because().stream().flatMap(Clearance::factsIn);
    }

    private static boolean isConstraint(Reason reason) {
        return reason.kind() == Kind.CONSTRAINT;
    }
}
