package dev.gatewright.internal.compile;

import static dev.gatewright.internal.compile.ConditionTree.partsOf;
import static dev.gatewright.internal.compile.ConditionTree.within;

import dev.gatewright.internal.pack.PackFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses conditions that are sound DRL, but that Drools' executable model matches wrongly or fails on while judging. */
record MisjudgedShapes(RuleFile file, RuleDescr rule) {
    // The name and its value, without a comparison. With `:=` too, on which Drools' index fails while judging.
    private static final Pattern BINDING = Pattern.compile("\\s*(\\$\\w+)\\s*:=?([^<>!=]*)");
    private static final String CONCLUDE_FIRST =
            "let another rule insert a conclusion for these matches, and use that here";

    private record Binding(String name, String meaning) {}

    void refuse() {
        refuseNamesGivenTwice(rule.getLhs(), new HashSet<>());
        refuseGroupsBesideOr(rule.getLhs());
        within(rule.getLhs()).forEach(condition -> {
            if (isTest(condition)) {
                refuseGroupsBesideOr(condition);
            } else if (condition instanceof AccumulateDescr accumulate) {
                refuseGroupsInside(accumulate);
            } else if (condition instanceof OrDescr choices) {
                refuseNamesOfTwoMeanings(choices);
            } else if (condition instanceof ForallDescr all && all.getSelfJoinConstraint() != null) {
                throw error(
                        all,
                        "Drools takes a `forall` with `this ==` for false when there is nothing to test",
                        "write `not` and the pattern that would break it");
            }
        });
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
        } else if (condition instanceof PatternDescr pattern) {
            for (Binding binding : bindingsOf(pattern)) {
                if (!given.add(binding.name()) && !pattern.isUnification()) {
                    throw givenTwice(pattern, binding.name());
                }
            }
        }
    }

    private RuntimeException givenTwice(PatternDescr pattern, String name) {
        boolean sentences = file.file().role() == PackFile.Role.SENTENCES;
        return error(
                pattern,
                "the rule gives the name `" + (sentences ? name.substring(1) : name) + "` twice",
                sentences
                        ? "to speak of the same one, use a sentence that starts with \"the\""
                        : "rename one, or compare with `== " + name + "`");
    }

    /** Drools copies the conditions around an {@code or} for each side, and a copy takes its key from the wrong object. */
    private void refuseGroupsBesideOr(BaseDescr scope) {
        if (partsOf(scope).anyMatch(MisjudgedShapes::splits)) {
            within(scope).filter(GroupByDescr.class::isInstance).findFirst().ifPresent(groups -> {
                throw error(
                        groups,
                        "beside an `or`, Drools forms the wrong groups for `by` and `groupby`",
                        "write a rule for each side of the `or`, or `exists (… or …)` if one match is enough");
            });
        }
    }

    /** Drools flattens them, so that an {@code or} becomes an {@code and}. */
    private void refuseGroupsInside(AccumulateDescr accumulate) {
        within(accumulate).forEach(inner -> {
            if (inner instanceof OrDescr) {
                throw error(inner, "Drools cannot gather the matches of an `or`", CONCLUDE_FIRST);
            }
            if (isTest(inner) && within(inner).anyMatch(MisjudgedShapes::joinsSeveral)) {
                throw error(
                        inner,
                        "Drools cannot gather through a `not` or `exists` of several conditions",
                        CONCLUDE_FIRST);
            }
        });
    }

    private void refuseNamesOfTwoMeanings(OrDescr choices) {
        Map<String, String> meanings = new HashMap<>();
        within(choices).forEach(condition -> {
            if (condition instanceof PatternDescr pattern) {
                for (Binding binding : bindingsOf(pattern)) {
                    meanings.putIfAbsent(binding.name(), binding.meaning());
                    if (!binding.meaning().equals(meanings.get(binding.name()))) {
                        throw error(
                                pattern,
                                "`" + binding.name()
                                        + "` is another type or field on each side of the `or`, and Drools reads only one",
                                "write a rule for each side");
                    }
                }
            }
        });
    }

    private static List<Binding> bindingsOf(PatternDescr pattern) {
        String type = Names.simple(pattern.getObjectType());
        Stream<Binding> ofFields = pattern.getDescrs().stream()
                .map(constraint -> BINDING.matcher(constraint.getText()))
                .filter(Matcher::lookingAt)
                .map(field ->
                        new Binding(field.group(1), type + "." + field.group(2).strip()));
        return Stream.concat(Stream.ofNullable(pattern.getIdentifier()).map(name -> new Binding(name, type)), ofFields)
                .toList();
    }

    private static boolean splits(BaseDescr condition) {
        return condition instanceof OrDescr
                || (condition instanceof AndDescr && partsOf(condition).anyMatch(MisjudgedShapes::splits));
    }

    private static boolean joinsSeveral(BaseDescr condition) {
        return condition instanceof AndDescr all && all.getDescrs().size() > 1;
    }

    private static boolean isTest(BaseDescr condition) {
        return condition instanceof NotDescr || condition instanceof ExistsDescr;
    }

    /** The parser gives a line to every pattern, but not to every group. */
    private RuntimeException error(BaseDescr at, String problem, String fix) {
        return file.error(
                within(at).filter(part -> part.getLine() > 0).findFirst().orElse(rule), problem, fix);
    }
}
