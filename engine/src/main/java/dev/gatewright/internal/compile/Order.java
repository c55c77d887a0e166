package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Derives the order of format 2's rules: each fires after every rule whose conclusions it matches. Rules of format 1
 * keep their saliences' order among themselves, and a rule of format 2 comes as early among them as its inputs allow.
 */
final class Order {
    private static final Comparator<Turn> FIRST_TO_LAST =
            Comparator.comparingInt(Turn::salience).reversed().thenComparingInt(Turn::depth);

    /** After the rules of format 1 that have a salience, and after {@code depth - 1} more layers. */
    private record Turn(int salience, int depth) {}

    private final List<RuleSpec> rules;
    private final List<Flow> flows;
    private final Formats formats;
    private final Map<String, BitSet> inserters = new HashMap<>();
    /** For each rule, those whose conclusions reach it, however indirectly. */
    private final List<BitSet> sources = new ArrayList<>();

    private Order(List<RuleSpec> rules, List<Flow> flows, Formats formats) {
        this.rules = rules;
        this.flows = flows;
        this.formats = formats;
        for (int rule = 0; rule < rules.size(); rule++) {
            for (String type : flows.get(rule).inserts()) {
                inserters.computeIfAbsent(type, unseen -> new BitSet()).set(rule);
            }
        }
        for (Flow flow : flows) {
            BitSet direct = new BitSet();
            flow.matches().forEach(type -> direct.or(insertersOf(type)));
            sources.add(direct);
        }
        for (int through = 0; through < rules.size(); through++) {
            for (BitSet reaching : sources) {
                if (reaching.get(through)) {
                    reaching.or(sources.get(through));
                }
            }
        }
    }

    /** The same rules, with saliences that put them in order. Refuses a rule that no order can serve. */
    static List<RuleSpec> derive(List<RuleSpec> rules, List<Flow> flows, Formats formats) {
        if (formats.current().isEmpty()) {
            return List.copyOf(rules);
        }
        Order order = new Order(rules, flows, formats);
        order.refuseCountsInCycles();
        List<Turn> turns = order.turns();
        List<Turn> distinct = turns.stream().distinct().sorted(FIRST_TO_LAST).toList();
        return rules.stream()
                .map(rule -> rule.withSalience(distinct.size() - 1 - distinct.indexOf(turns.get(rule.index()))))
                .toList();
    }

    private void refuseCountsInCycles() {
        Problems problems = new Problems();
        for (RuleSpec rule : rules) {
            if (isCurrent(rule.index())) {
                flows.get(rule.index())
                        .counts()
                        .forEach((type, place) -> insertersOf(type).stream()
                                .filter(inserter -> inserter == rule.index()
                                        || sources.get(inserter).get(rule.index()))
                                .findFirst()
                                .ifPresent(inserter -> refuse(rule, type, rules.get(inserter), place, problems)));
            }
        }
        problems.refuseIfAny();
    }

    private static void refuse(RuleSpec rule, String type, RuleSpec inserter, String place, Problems problems) {
        String other = "\"" + inserter.name() + "\" (" + inserter.place() + ")";
        if (Flow.isStep(type)) {
            problems.add(
                    place,
                    "the rule \"" + rule.name() + "\" comes after " + other
                            + " in its chain, which depends on what it inserts",
                    "move one of them out of the chain");
            return;
        }
        String name = "`" + type.substring(type.indexOf('.') + 1) + "`";
        problems.add(
                place,
                "the rule \"" + rule.name() + "\" must wait for every " + name + ", but "
                        + (inserter.index() == rule.index()
                                ? "inserts one itself"
                                : other + " inserts one from what this rule inserts"),
                "for \"the first that fits\", put the rules one below the other with @otherwise; or else give one of the two uses of "
                        + name + " a conclusion of its own");
    }

    private List<Turn> turns() {
        Turn[] turns = new Turn[rules.size()];
        // A rule has more sources than any rule that it waits for, counting itself.
        Comparator<RuleSpec> sourcesFirst =
                Comparator.comparingInt(rule -> sources.get(rule.index()).cardinality()
                        + (sources.get(rule.index()).get(rule.index()) ? 0 : 1));
        for (RuleSpec rule : rules.stream().sorted(sourcesFirst).toList()) {
            int salience = Integer.MAX_VALUE;
            int depth = 0;
            for (int source : sources.get(rule.index()).stream().toArray()) {
                if (!isCurrent(source)) {
                    salience = Math.min(salience, rules.get(source).salience());
                } else if (!sources.get(source).get(rule.index())) {
                    depth = Math.max(depth, turns[source].depth());
                }
            }
            turns[rule.index()] =
                    isCurrent(rule.index()) ? new Turn(salience, depth + 1) : new Turn(rule.salience(), 0);
        }
        return List.of(turns);
    }

    private BitSet insertersOf(String type) {
        return inserters.getOrDefault(type, new BitSet());
    }

    private boolean isCurrent(int rule) {
        return formats.isCurrent(rules.get(rule).gate());
    }
}
