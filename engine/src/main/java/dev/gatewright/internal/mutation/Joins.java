package dev.gatewright.internal.mutation;

import dev.gatewright.errors.Problem;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Span;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.run.Network;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.drools.base.common.NetworkNode;
import org.drools.base.rule.IndexableConstraint;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.BetaNode;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.kie.api.definition.rule.Rule;

/** Finds the joins that test an equality against every pair of facts, where an index could have found the matches. */
final class Joins {
    private static final String FIX = "bind the other value in an earlier pattern (`$x : a.b`), and write"
            + " `field == $x` as a constraint of its own, between commas";

    private final Set<NetworkNode> seen = new HashSet<>();
    private final Map<Integer, Set<String>> equalitiesByRule = new TreeMap<>();

    private Joins() {}

    static List<Problem> unindexed(Network network) {
        Joins joins = new Joins();
        ((InternalRuleBase) network.base()).getRete().getObjectTypeNodes().forEach(joins::visit);
        List<RuleText> rules = RuleText.of(network.pack());
        return joins.equalitiesByRule.entrySet().stream()
                .flatMap(found -> found.getValue().stream().sorted().map(text -> warn(rules.get(found.getKey()), text)))
                .toList();
    }

    private void visit(NetworkNode node) {
        if (!seen.add(node)) {
            return;
        }
        if (node instanceof BetaNode join && !isIndexedOnAnEquality(join)) {
            for (BetaConstraint<?> constraint : join.getConstraints()) {
                if (constraint instanceof LambdaConstraint lambda) {
                    note(lambda.getPredicateInformation().getStringConstraint(), join.getAssociatedRules());
                }
            }
        }
        Stream.ofNullable(node.getSinks()).flatMap(Arrays::stream).forEach(this::visit);
    }

    private static boolean isIndexedOnAnEquality(BetaNode join) {
        return join.getRawConstraints().getIndexCount() > 0
                && Arrays.stream(join.getConstraints())
                        .anyMatch(constraint -> constraint instanceof IndexableConstraint indexable
                                && indexable.getConstraintType() == ConstraintTypeOperator.EQUAL);
    }

    private void note(String constraint, Rule[] rules) {
        if (requiresAnEquality(constraint)) {
            for (Rule rule : rules) {
                equalitiesByRule
                        .computeIfAbsent(RuleSpec.indexOf(rule.getName()), index -> new HashSet<>())
                        .add(constraint);
            }
        }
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
