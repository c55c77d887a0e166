package dev.gatewright.internal.cases;

import dev.gatewright.Verdict;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one case went.
 *
 * @param differences a line for each way in which it failed
 * @param fired the rules in the order in which they fired, once for each firing
 */
public record CaseResult(Case tested, List<String> differences, List<RuleSpec> fired) {
    private static final String ORDER =
            "the verdict changes when the rules are reversed, so it rests on their order in the files";

    static CaseResult of(Case tested, Network forwards, Network reversed) {
        List<RuleSpec> fired = new ArrayList<>();
        Observer recorder = new Observer() {
            @Override
            public boolean firing(RuleSpec rule, List<Object> matched) {
                return fired.add(rule);
            }
        };
        List<String> differences = new ArrayList<>();
        try {
            Verdict verdict = tested.judge(forwards, recorder);
            differences.addAll(tested.expected().differences(verdict));
            if (differences.isEmpty()) {
                differences.addAll(changesWhenReversed(tested, verdict, reversed));
            }
        } catch (GatewrightException failure) {
            failure.problems().forEach(problem -> differences.add(problem.toString()));
        }
        return new CaseResult(tested, List.copyOf(differences), List.copyOf(fired));
    }

    private static List<String> changesWhenReversed(Case tested, Verdict forwards, Network reversed) {
        List<String> changes;
        try {
            Verdict verdict = tested.judge(reversed, new Observer() {});
            if (verdict.toJson().equals(forwards.toJson())) {
                return List.of();
            }
            changes = tested.expected().differences(verdict);
        } catch (GatewrightException failure) {
            changes = failure.problems().stream().map(Problem::toString).toList();
        }
        return Stream.concat(Stream.of(ORDER), changes.stream().map(change -> "reversed: " + change))
                .toList();
    }

    public boolean passed() {
        return differences.isEmpty();
    }
}
