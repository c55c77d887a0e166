package dev.gatewright.internal.run;

import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.errors.JudgmentException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.facts.Keys;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.Pack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives verdicts from one pack under one choice of settings. Immutable, and safe for any number of threads.
 *
 * @param required the ids of the gates that must apply
 */
public record Judge(Network network, Settings settings, Set<String> required, Duration deadline) {
    public static final Duration DEFAULT_DEADLINE = Duration.ofMinutes(1);

    public Pack pack() {
        return network.pack();
    }

    public List<FactType> factTypes() {
        return network.factTypes();
    }

    public String digest() {
        return settings.digest();
    }

    public Verdict judge(List<? extends Fact> facts, @Nullable String subject) {
        return judge(facts, subject, null);
    }

    public Verdict judge(List<? extends Fact> facts, @Nullable String subject, @Nullable Observer observer) {
        try {
            Evidence evidence = Evidence.of(facts, network.inputs(), network.limits());
            return verdict(evidence, new Firing(network, evidence, observer).run(settings, deadline), subject);
        } catch (OutOfMemoryError full) {
            String fix = "look for a join without a key, or give Java more heap (JAVA_OPTS=-Xmx2g)";
            throw new JudgmentException(new Problem("", "the rules ran out of memory", fix), full);
        }
    }

    private Verdict verdict(Evidence evidence, List<GivenFinding> given, @Nullable String subject) {
        Set<String> types = evidence.types();
        List<GivenFinding> findings = inForce(given, new Waivers(evidence.standing()), subject);
        boolean subjectIsChecked = !findings.isEmpty();

        Map<String, GateStatus> gates = new LinkedHashMap<>();
        for (GateSpec gate : pack().manifest().gates()) {
            GateStatus status = statusOf(gate, types);
            gates.put(gate.id(), status);
            if (status != GateStatus.APPLIED && required.contains(gate.id())) {
                findings.add(Unchecked.requiredGate(gate, status));
            }
            if (subject != null && status == GateStatus.APPLIED && !subjectIsChecked) {
                subjectIsChecked = evidence.standing().stream()
                        .anyMatch(fact -> gate.appliesTo().contains(fact.type().name()) && Keys.name(fact, subject));
            }
        }
        if (!gates.containsValue(GateStatus.APPLIED)) {
            findings.add(Unchecked.noGateApplied(types));
        } else if (subject != null && !subjectIsChecked) {
            findings.add(Unchecked.unknownSubject(subject));
        }
        findings.sort(GivenFinding.ORDER);
        return new GivenVerdict(
                findings,
                Collections.unmodifiableMap(gates),
                Optional.ofNullable(subject),
                settings.digest(),
                settings.changed(),
                evidence.all().size(),
                new FactsDigest(evidence.all()));
    }

    private GateStatus statusOf(GateSpec gate, Set<String> factTypes) {
        if (settings.modeOf(gate.id()) == Mode.OFF) {
            return GateStatus.OFF;
        }
        return Collections.disjoint(factTypes, gate.appliesTo()) ? GateStatus.INERT : GateStatus.APPLIED;
    }

    private List<GivenFinding> inForce(List<GivenFinding> given, Waivers waivers, @Nullable String subject) {
        List<GivenFinding> findings = new ArrayList<>();
        for (GivenFinding finding : given) {
            Mode mode = settings.modeOf(finding.gate(), finding.code());
            if (mode != Mode.OFF && (subject == null || subject.equals(finding.subject()))) {
                Optional<Waiver> waiver = waivers.covering(finding);
                findings.add(mode == Mode.WARN || waiver.isPresent() ? finding.asNote(waiver) : finding);
            }
        }
        return findings;
    }
}
