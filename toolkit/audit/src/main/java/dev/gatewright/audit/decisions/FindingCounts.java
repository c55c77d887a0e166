package dev.gatewright.audit.decisions;

import dev.gatewright.Effect;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** In how many decisions each finding had each outcome. A code that a decision has for two subjects counts once. */
final class FindingCounts {
    /** {@code waived} and {@code warned} count only what would have stopped the work. */
    record Count(String code, String gate, int stopped, int waived, int warned, int advised) {
        int total() {
            return stopped + waived + warned + advised;
        }

        private Count plus(Count other) {
            return new Count(
                    code,
                    gate,
                    stopped + other.stopped,
                    waived + other.waived,
                    warned + other.warned,
                    advised + other.advised);
        }
    }

    private final Map<List<String>, Count> counts = new HashMap<>();

    void add(List<RecordedFinding> findings) {
        findings.stream()
                .map(finding -> new Count(
                        finding.code(),
                        finding.gate(),
                        finding.stopped() ? 1 : 0,
                        finding.wasExcused() && finding.wasWaived() ? 1 : 0,
                        finding.wasExcused() && !finding.wasWaived() ? 1 : 0,
                        finding.effect() == Effect.STEER ? 1 : 0))
                .filter(count -> count.total() > 0)
                .distinct()
                .forEach(count -> counts.merge(List.of(count.gate(), count.code()), count, Count::plus));
    }

    List<Count> mostStoppingFirst() {
        return counts.values().stream()
                .sorted(Comparator.comparingInt(Count::stopped)
                        .thenComparingInt(Count::total)
                        .reversed()
                        .thenComparing(Count::code)
                        .thenComparing(Count::gate))
                .toList();
    }
}
