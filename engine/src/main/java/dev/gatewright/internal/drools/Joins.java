package dev.gatewright.internal.drools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.drools.base.common.NetworkNode;
import org.drools.base.rule.IndexableConstraint;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.core.common.BetaConstraints;
import org.drools.core.reteoo.BetaNode;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;

/** The nodes of a network that pair facts. */
public final class Joins {
    private static final PrivateField CONSTRAINTS = new PrivateField(BetaNode.class, "constraints");

    private Joins() {}

    /** The constraints of the joins that have no index on an equality, by the name of each rule that has them. */
    public static Map<String, Set<String>> unindexed(KieBase base) {
        Map<String, Set<String>> byRule = new HashMap<>();
        for (BetaNode join : in(base)) {
            for (BetaConstraint<?> constraint : join.getConstraints()) {
                if (constraint instanceof LambdaConstraint lambda && !isIndexedOnAnEquality(join)) {
                    for (Rule rule : join.getAssociatedRules()) {
                        byRule.computeIfAbsent(rule.getName(), name -> new TreeSet<>())
                                .add(lambda.getPredicateInformation().getStringConstraint());
                    }
                }
            }
        }
        return byRule;
    }

    /** A join with no constraint, or one that an index answers, runs none of the pack's code for a pair. */
    static void runBeforeEachPair(KieBase base, Runnable check) {
        for (BetaNode join : in(base)) {
            BetaConstraints<?> untimed = join.getRawConstraints();
            CONSTRAINTS.set(join, new TimedConstraints<>(untimed, check));
        }
    }

    static void compareWithFractions(KieBase base) {
        for (BetaNode join : in(base)) {
            for (BetaConstraint<?> constraint : join.getConstraints()) {
                if (constraint instanceof LambdaConstraint lambda) {
                    WholeKey.useIn(lambda);
                }
            }
        }
    }

    private static boolean isIndexedOnAnEquality(BetaNode join) {
        return join.getRawConstraints().getIndexCount() > 0
                && Arrays.stream(join.getConstraints())
                        .anyMatch(constraint -> constraint instanceof IndexableConstraint indexable
                                && indexable.getConstraintType() == ConstraintTypeOperator.EQUAL);
    }

    private static List<BetaNode> in(KieBase base) {
        List<BetaNode> joins = new ArrayList<>();
        for (NetworkNode node : Networks.nodesOf(base)) {
            if (node instanceof BetaNode join) {
                joins.add(join);
            }
        }
        return joins;
    }
}
