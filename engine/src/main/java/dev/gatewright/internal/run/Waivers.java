package dev.gatewright.internal.run;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Waiver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The latest waiver for each subject and code. */
final class Waivers {
    private final Map<List<String>, Waiver> latest = new HashMap<>();

    Waivers(List<Fact> facts) {
        for (Fact fact : facts) {
            if (fact instanceof Waiver waiver) {
                latest.put(List.of(waiver.subject(), waiver.code()), waiver);
            }
        }
    }

    /** New evidence needs a new waiver, so one counts only if it is later than all that the finding cites. */
    Optional<Waiver> covering(GivenFinding finding) {
        if (latest.isEmpty()) {
            return Optional.empty();
        }
        return Stream.of(finding.code(), finding.gate())
                .map(code -> latest.get(List.of(finding.subject(), code)))
                .filter(Objects::nonNull)
                .filter(waiver -> finding.evidence().stream().allMatch(cited -> cited.seq() < waiver.seq()))
                .max(Comparator.comparingLong(Waiver::seq));
    }
}
