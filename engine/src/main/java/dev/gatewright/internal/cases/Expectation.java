package dev.gatewright.internal.cases;

import dev.gatewright.Decision;
import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import dev.gatewright.internal.pack.GateSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * What a case expects.
 *
 * @param wholePack whether every gate is on, as in {@code check}
 */
public record Expectation(Decision decision, List<ExpectedFinding> findings, boolean wholePack) {
    private static final int UNPAIRED = -1;

    /** How a verdict differs, a line for each difference; none if it is as expected. */
    public List<String> differences(Verdict verdict) {
        List<Finding> given = counted(verdict.findings());
        int[] partnerOf = new int[given.size()];
        Arrays.fill(partnerOf, UNPAIRED);
        List<ExpectedFinding> missing = new ArrayList<>();
        for (int wanted = 0; wanted < findings.size(); wanted++) {
            if (!pair(wanted, given, partnerOf, new boolean[given.size()])) {
                missing.add(findings.get(wanted));
            }
        }
        List<Finding> unexpected = new ArrayList<>();
        for (int index = 0; index < given.size(); index++) {
            if (partnerOf[index] == UNPAIRED) {
                unexpected.add(given.get(index));
            }
        }

        List<String> lines = new ArrayList<>();
        Decision decided =
                given.isEmpty() ? Decision.ALLOW : given.get(0).effect().decision();
        if (decided != decision) {
            lines.add("the decision is " + decided.id() + ", not " + decision.id());
        }
        missing.forEach(wanted -> lines.add(explain(wanted, unexpected)));
        unexpected.forEach(extra -> lines.add("unexpected " + ExpectedFinding.of(extra) + ": " + extra.message()));
        return lines;
    }

    /** With other gates off, `nothing-checked` beside a gate's own finding says nothing about a real verdict. */
    private List<Finding> counted(List<Finding> given) {
        boolean named = findings.stream().anyMatch(wanted -> wanted.code().equals(CaseFile.NOTHING_CHECKED));
        List<Finding> ofGates = given.stream()
                .filter(finding -> !finding.gate().equals(GateSpec.ENGINE))
                .toList();
        return wholePack || named || ofGates.isEmpty() ? given : ofGates;
    }

    /** Moves earlier pairs aside where it must, so that a loose expectation cannot take a strict one's finding. */
    private boolean pair(int wanted, List<Finding> given, int[] partnerOf, boolean[] tried) {
        for (int index = 0; index < given.size(); index++) {
            if (!tried[index] && findings.get(wanted).fits(given.get(index))) {
                tried[index] = true;
                if (partnerOf[index] == UNPAIRED || pair(partnerOf[index], given, partnerOf, tried)) {
                    partnerOf[index] = wanted;
                    return true;
                }
            }
        }
        return false;
    }

    /** Takes the nearest finding of the same code out of {@code unexpected}, to say only what differs in it. */
    private static String explain(ExpectedFinding wanted, List<Finding> unexpected) {
        Finding nearest = unexpected.stream()
                .filter(finding -> finding.code().equals(wanted.code()))
                .min(Comparator.comparingInt(
                        finding -> wanted.mismatches(finding).size()))
                .orElse(null);
        if (nearest == null) {
            return "missing " + wanted;
        }
        unexpected.remove(nearest);
        return "in " + wanted.code() + ", " + String.join("; ", wanted.mismatches(nearest));
    }
}
