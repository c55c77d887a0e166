package dev.gatewright.internal.mutation;

import dev.gatewright.errors.Problem;
import dev.gatewright.internal.drools.Joins;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Span;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Network;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.drl.ast.descr.ExprConstraintDescr;

/** Finds the joins that test an equality against every pair of facts, where an index could have found the matches. */
final class SlowJoins {
    private static final String FIX = "bind the other value in an earlier pattern (`$x : a.b`), and write"
            + " `field == $x` as a constraint of its own, between commas";

    private SlowJoins() {}

    static List<Problem> in(Network network) {
        Map<String, Set<String>> unindexed = Joins.unindexed(network.base());
        return RuleText.of(network.pack()).stream()
                .flatMap(rule -> unindexed
                        .getOrDefault(RuleSpec.compiledName(rule.rule().index()), Set.of())
                        .stream()
                        .filter(SlowJoins::requiresAnEquality)
                        .map(constraint -> warn(rule, constraint)))
                .toList();
    }

    /** With a variable of another pattern. One among alternatives is none that an index could serve. */
    private static boolean requiresAnEquality(String constraint) {
        Code code = Code.of(constraint);
        Span whole = new Span(0, constraint.length());
        return code.split(whole, "||").size() == 1
                && code.split(whole, "&&").stream()
                        .anyMatch(part -> code.split(part, "==").size() == 2
                                && part.in(code.text()).contains("$"));
    }

    private static Problem warn(RuleText rule, String constraint) {
        int line = rule.parts()
                .filter(ExprConstraintDescr.class::isInstance)
                .map(rule::spanOf)
                .filter(span -> withoutBlanks(rule.show(span)).contains(withoutBlanks(constraint)))
                .map(rule::lineOf)
                .findFirst()
                .orElse(rule.rule().line());
        return new Problem(
                rule.file().place(line), "the join on `" + constraint + "` has no index, so it tries every pair", FIX);
    }

    private static String withoutBlanks(String code) {
        return code.replaceAll("\\s", "");
    }
}
