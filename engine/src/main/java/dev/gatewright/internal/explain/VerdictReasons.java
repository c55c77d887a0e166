package dev.gatewright.internal.explain;

import static java.util.stream.Collectors.toSet;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.internal.explain.Reason.Kind;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.run.Judge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Why a whole verdict is what it is: what stopped the work, what would have, and if nothing did, why each gate let it by. */
record VerdictReasons(Judge judge, Verdict verdict, FindingTrees trees, Clearance clearance) {
    private static final int MAX_TREES = 3;
    private static final int MAX_FINDINGS = 20;

    Explanation explain() {
        List<Finding> stopping = verdict.findings().stream()
                .filter(finding -> stops(finding.effect()))
                .toList();
        List<Finding> excused = Stream.concat(
                        verdict.findings().stream()
                                .filter(finding -> stops(finding.would().orElse(Effect.NOTE))),
                        trees.dropped(verdict.subject()).stream().filter(finding -> stops(finding.effect())))
                .toList();
        List<Finding> others = verdict.findings().stream()
                .filter(finding -> !stops(finding.would().orElse(finding.effect())))
                .toList();

        List<Reason> reasons = new ArrayList<>(show(stopping, MAX_TREES));
        reasons.addAll(under(
                "these would stop the work, but for a waiver or a mode",
                show(excused, stopping.isEmpty() ? MAX_TREES : 0)));
        reasons.addAll(under("these are only advice or notes", show(others, 0)));
        if (stopping.isEmpty()) {
            reasons.addAll(gates(excused.stream().map(Finding::code).collect(toSet())));
        }
        return new Explanation(verdict.decision().id(), stopping.size(), reasons, verdict.decision());
    }

    private static boolean stops(Effect effect) {
        return effect.decision() != Decision.ALLOW;
    }

    private static List<Reason> under(String heading, List<Reason> reasons) {
        return reasons.isEmpty() ? List.of() : List.of(Reason.note(heading, reasons));
    }

    /** The first few with the way to their facts. */
    private List<Reason> show(List<Finding> findings, int traced) {
        List<Reason> reasons = new ArrayList<>();
        for (Finding finding : findings.subList(0, Math.min(findings.size(), MAX_FINDINGS))) {
            reasons.add(reasons.size() < traced ? trees.traced(finding) : trees.untraced(finding));
        }
        if (findings.size() > MAX_FINDINGS) {
            reasons.add(Reason.note("and " + (findings.size() - MAX_FINDINGS) + " more; --subject picks one"));
        }
        return reasons;
    }

    private List<Reason> gates(Set<String> given) {
        List<Reason> applied = new ArrayList<>();
        List<Reason> idle = new ArrayList<>();
        for (GateSpec gate : judge.pack().manifest().gates()) {
            GateStatus status = verdict.gates().getOrDefault(gate.id(), GateStatus.INERT);
            if (status == GateStatus.APPLIED) {
                applied.add(clearance.of(gate, given));
            } else {
                String why = status == GateStatus.OFF
                        ? " is off"
                        : " is inert: there is no " + String.join(" or ", gate.appliesTo());
                idle.add(new Reason(
                        Kind.GATE, gate.id() + why, "", Map.of("gate", gate.id(), "status", status.id()), List.of()));
            }
        }
        applied.addAll(under("these gates checked nothing", idle));
        return applied;
    }
}
