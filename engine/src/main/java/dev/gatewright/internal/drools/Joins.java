package dev.gatewright.internal.drools;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.drools.base.common.NetworkNode;
import org.drools.base.rule.IndexableConstraint;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.core.common.BetaConstraints;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.BetaNode;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;

/** The nodes of a network that pair facts. */
public final class Joins {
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
        try {
            Field constraints = BetaNode.class.getDeclaredField("constraints");
            constraints.setAccessible(true);
            for (BetaNode join : in(base)) {
                BetaConstraints<?> untimed = join.getRawConstraints();
                constraints.set(join, new TimedConstraints<>(untimed, check));
            }
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("this is not Drools " + DroolsVersion.SUPPORTED, failure);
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
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<NetworkNode> pending =
                new ArrayDeque<>(((InternalRuleBase) base).getRete().getObjectTypeNodes());
        while (!pending.isEmpty()) {
            NetworkNode node = pending.pop();
            if (!seen.add(node)) {
                continue;
            }
            if (node instanceof BetaNode join) {
                joins.add(join);
            }
            if (node.getSinks() != null) {
                pending.addAll(List.of(node.getSinks()));
            }
        }
        return joins;
    }
}
