package dev.gatewright.audit.decisions;

import static dev.gatewright.rules.Texts.count;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who waived or approved what, each once however many decisions hold it. */
final class SignOffs {
    /**
     * One sign-off over time.
     *
     * @param first the earliest decision that holds it
     * @param covered in how many decisions a waiver covered a finding
     */
    record Use(SignOff signOff, Entry first, int decisions, int covered) {
        private Use plus(Use other) {
            Entry earlier = other.first.time().isBefore(first.time()) ? other.first : first;
            return new Use(signOff, earlier, decisions + other.decisions, covered + other.covered);
        }

        /** Empty for an approval, since only the rules know whether they used it. */
        String outcome() {
            if (!signOff.isWaiver()) {
                return "";
            }
            return covered == 0 ? "covered no finding" : "counted in " + count(covered, "decision");
        }
    }

    private final Map<SignOff, Use> uses = new LinkedHashMap<>();

    void add(Entry decision, List<SignOff> signOffs, List<RecordedFinding> findings) {
        for (SignOff signOff : signOffs) {
            uses.merge(signOff, new Use(signOff, decision, 1, signOff.coversAny(findings) ? 1 : 0), Use::plus);
        }
    }

    List<Use> latestFirst() {
        return uses.values().stream()
                .sorted(Comparator.comparing((Use use) -> use.first().time()).reversed())
                .toList();
    }

    /** Such as "ana (3 waivers, 1 approval)", for each person, the busiest first. */
    List<String> byPerson() {
        return uses.keySet().stream()
                .collect(groupingBy(SignOff::by, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparing(person -> -person.getValue().size()))
                .map(person -> person.getKey() + " (" + totals(person.getValue()) + ")")
                .toList();
    }

    private static String totals(List<SignOff> signOffs) {
        long waivers = signOffs.stream().filter(SignOff::isWaiver).count();
        return Stream.of(count(waivers, "waiver"), count(signOffs.size() - waivers, "approval"))
                .filter(total -> !total.startsWith("0 "))
                .collect(joining(", "));
    }
}
