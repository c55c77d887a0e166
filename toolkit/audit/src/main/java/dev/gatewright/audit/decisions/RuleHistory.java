package dev.gatewright.audit.decisions;

import dev.gatewright.RulePack;
import dev.gatewright.audit.internal.SettingValues;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.rules.Texts;
import dev.gatewright.text.Digests;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Which rules were in force when. It compares the kept packs as text, and compiles none. */
final class RuleHistory {
    private static final int DIGITS_SHOWN = 12;

    /** Decisions in a row under one set of rules. */
    record Period(Instant first, Instant last, int decisions) {
        String span() {
            return Times.span(first, last);
        }
    }

    /**
     * One set of rules over time.
     *
     * @param number from 1, in the order of first use
     * @param example the first record that has it
     * @param edits which earlier set has its files, or else how they differ from those of the one before it
     */
    record InForce(int number, RuleSet rules, Path example, List<Period> periods, List<String> edits) {
        int decisions() {
            return periods.stream().mapToInt(Period::decisions).sum();
        }

        String inDecisions() {
            return Texts.count(decisions(), "decision");
        }

        String shortDigest() {
            return rules.digest().substring(0, Math.min(rules.digest().length(), "sha256:".length() + DIGITS_SHOWN));
        }

        /** Each period if they are few. */
        List<String> when() {
            if (periods.size() <= 3) {
                return periods.stream().map(Period::span).toList();
            }
            String whole = Times.span(
                    periods.get(0).first(), periods.get(periods.size() - 1).last());
            return List.of(whole + ", in " + periods.size() + " periods");
        }

        /** Its edits, and its changed settings and required gates. */
        List<String> traits() {
            List<String> traits = new ArrayList<>(edits);
            rules.settings().forEach((name, value) -> traits.add(name + " = " + SettingValues.show(value)));
            if (rules.settings().isEmpty()) {
                traits.add("every setting at its default");
            }
            if (!rules.required().isEmpty()) {
                traits.add("requires " + String.join(", ", rules.required()));
            }
            return traits;
        }
    }

    private final Map<RuleSet, RuleSet> sets = new HashMap<>();
    /** By a pack's digest, a digest of each of its gates and of each file outside them. */
    private final Map<String, Map<String, String>> partsOfPacks = new HashMap<>();

    private final Map<String, GatewrightException> lostPacks = new TreeMap<>();
    private final Set<List<Object>> packsTried = new HashSet<>();

    /** One instance for all records that have these rules. */
    RuleSet rulesOf(DecisionRecord record) {
        RuleSet rules = sets.computeIfAbsent(RuleSet.of(record), first -> first);
        // A pack that one folder has lost may be whole in another.
        if (!partsOfPacks.containsKey(rules.pack())
                && packsTried.add(List.of(rules.pack(), record.file().resolveSibling("")))) {
            try {
                partsOfPacks.put(rules.pack(), partsOf(record.pack()));
                lostPacks.remove(rules.pack());
            } catch (GatewrightException lost) {
                lostPacks.putIfAbsent(rules.pack(), lost);
            }
        }
        return rules;
    }

    List<Problem> problems() {
        return lostPacks.values().stream()
                .flatMap(lost -> lost.problems().stream())
                .toList();
    }

    List<InForce> over(List<Entry> oldestFirst) {
        Map<RuleSet, InForce> history = new LinkedHashMap<>();
        Map<String, InForce> firstWithPack = new HashMap<>();
        InForce newest = null;
        int from = 0;
        while (from < oldestFirst.size()) {
            Entry first = oldestFirst.get(from);
            int to = from + 1;
            while (to < oldestFirst.size() && oldestFirst.get(to).rules().equals(first.rules())) {
                to++;
            }
            InForce set = history.get(first.rules());
            if (set == null) {
                List<String> edits = newest == null
                        ? List.of()
                        : edits(firstWithPack.getOrDefault(first.rules().pack(), newest), first.rules());
                set = new InForce(history.size() + 1, first.rules(), first.file(), new ArrayList<>(1), edits);
                history.put(first.rules(), set);
                firstWithPack.putIfAbsent(first.rules().pack(), set);
                newest = set;
            }
            set.periods().add(new Period(first.time(), oldestFirst.get(to - 1).time(), to - from));
            from = to;
        }
        return List.copyOf(history.values());
    }

    private List<String> edits(InForce earlier, RuleSet later) {
        String other = "#" + earlier.number();
        if (earlier.rules().pack().equals(later.pack())) {
            return List.of("the rule files of " + other);
        }
        Map<String, String> was = partsOfPacks.get(earlier.rules().pack());
        Map<String, String> now = partsOfPacks.get(later.pack());
        if (was == null || now == null) {
            return List.of("other rule files than " + other);
        }
        Map<String, List<String>> byVerb = new TreeMap<>();
        for (String part : new TreeSet<>(
                Stream.concat(was.keySet().stream(), now.keySet().stream()).toList())) {
            if (!Objects.equals(was.get(part), now.get(part))) {
                String verb = !was.containsKey(part) ? "adds" : now.containsKey(part) ? "edits" : "drops";
                byVerb.computeIfAbsent(verb, first -> new ArrayList<>()).add(part);
            }
        }
        return byVerb.entrySet().stream()
                .map(verb -> "against " + other + ", " + verb.getKey() + " " + String.join(", ", verb.getValue()))
                .toList();
    }

    private static Map<String, String> partsOf(RulePack pack) {
        Map<String, String> parts = new HashMap<>();
        pack.files()
                .forEach((path, text) ->
                        parts.merge(path.split("/", 2)[0], Digests.of(path + "\n" + text), String::concat));
        return parts;
    }
}
