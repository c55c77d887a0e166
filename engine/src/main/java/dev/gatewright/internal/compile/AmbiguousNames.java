package dev.gatewright.internal.compile;

import static dev.gatewright.internal.compile.ConditionTree.partsOf;
import static dev.gatewright.internal.compile.ConditionTree.within;

import dev.gatewright.internal.pack.PackFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses a name that a rule's conditions give to two values, of which Drools would read only one. */
record AmbiguousNames(RuleFile file, RuleDescr rule) {
    // The name and its value, without a comparison. With `:=` too, on which Drools' index fails while judging.
    private static final Pattern BINDING = Pattern.compile("\\s*(\\$\\w+)\\s*:=?([^<>!=]*)");

    private record Binding(String name, Object meaning) {}

    void refuse() {
        refuseNamesGivenTwice(rule.getLhs(), new HashSet<>());
        within(rule.getLhs()).filter(OrDescr.class::isInstance).forEach(this::refuseNamesOfTwoMeanings);
    }

    static Stream<String> namesGivenBy(BaseDescr condition) {
        return bindingsOf(condition).map(Binding::name);
    }

    /** Drools would let the second hide the first, and so join nothing. */
    private void refuseNamesGivenTwice(BaseDescr condition, Set<String> given) {
        if (condition instanceof AndDescr all) {
            all.getDescrs().forEach(part -> refuseNamesGivenTwice(part, given));
        } else if (condition instanceof OrDescr choices) {
            Set<String> before = Set.copyOf(given);
            for (BaseDescr side : choices.getDescrs()) {
                Set<String> onThisSide = new HashSet<>(before);
                refuseNamesGivenTwice(side, onThisSide);
                given.addAll(onThisSide);
            }
        } else {
            boolean unifies = condition instanceof PatternDescr pattern && pattern.isUnification();
            for (Binding binding : bindingsOf(condition).toList()) {
                if (!given.add(binding.name()) && !unifies) {
                    throw givenTwice(condition, binding.name());
                }
            }
            Set<String> givenInside = new HashSet<>();
            partsOf(condition).forEach(part -> refuseNamesGivenTwice(part, givenInside));
        }
    }

    private RuntimeException givenTwice(BaseDescr condition, String name) {
        boolean sentences = file.file().role() == PackFile.Role.SENTENCES;
        return error(
                condition,
                "the rule gives the name `" + (sentences ? name.substring(1) : name) + "` twice",
                sentences
                        ? "to speak of the same one, use a sentence that starts with \"the\""
                        : "rename one, or compare with `== " + name + "`");
    }

    private void refuseNamesOfTwoMeanings(BaseDescr choices) {
        Map<String, Object> meanings = new HashMap<>();
        joinedIn(choices)
                .forEach(condition -> bindingsOf(condition).forEach(binding -> {
                    if (!binding.meaning()
                            .equals(meanings.computeIfAbsent(binding.name(), first -> binding.meaning()))) {
                        throw error(
                                condition,
                                "`" + binding.name()
                                        + "` is another type, field or result on each side of the `or`, and Drools reads only one",
                                "give each side a name of its own, or write a rule for each side");
                    }
                }));
    }

    /** What {@code and} and {@code or} join, at any depth. */
    private static Stream<BaseDescr> joinedIn(BaseDescr condition) {
        return condition instanceof AndDescr || condition instanceof OrDescr
                ? partsOf(condition).flatMap(AmbiguousNames::joinedIn)
                : Stream.of(condition);
    }

    /** The names that later conditions see. Those inside a {@code not}, an {@code exists} or an accumulate stay there. */
    private static Stream<Binding> bindingsOf(BaseDescr condition) {
        if (!(condition instanceof PatternDescr pattern)) {
            return Stream.empty();
        }
        String type = Names.simple(pattern.getObjectType());
        Stream<Binding> ofFields = pattern.getDescrs().stream()
                .map(constraint -> BINDING.matcher(constraint.getText()))
                .filter(Matcher::lookingAt)
                .map(field ->
                        new Binding(field.group(1), type + "." + field.group(2).strip()));
        Stream<Binding> own = Stream.ofNullable(pattern.getIdentifier()).map(name -> new Binding(name, type));
        return Stream.of(own, ofFields, resultsOf(pattern)).flatMap(bindings -> bindings);
    }

    /** No two accumulates mean the same to Drools, even with the same function. */
    private static Stream<Binding> resultsOf(PatternDescr pattern) {
        if (!(pattern.getSource() instanceof AccumulateDescr accumulate)) {
            return Stream.empty();
        }
        Stream<String> key =
                Stream.ofNullable(accumulate instanceof GroupByDescr groups ? groups.getGroupingKey() : null);
        Stream<String> results = accumulate.getFunctions().stream().flatMap(call -> Stream.ofNullable(call.getBind()));
        return Stream.concat(key, results).map(name -> new Binding(name, accumulate));
    }

    private RuntimeException error(BaseDescr at, String problem, String fix) {
        return file.error(ConditionTree.firstWithALine(at).orElse(rule), problem, fix);
    }
}
