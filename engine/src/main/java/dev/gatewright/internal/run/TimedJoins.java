package dev.gatewright.internal.run;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.drools.base.common.NetworkNode;
import org.drools.core.common.BetaConstraints;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.BetaNode;

/**
 * A join with no constraint, or one that an index answers, runs none of the pack's code for a pair. So the deadline
 * needs another way into it.
 */
final class TimedJoins {
    private TimedJoins() {}

    static void obeyTheDeadline(InternalRuleBase base) {
        try {
            Field constraints = BetaNode.class.getDeclaredField("constraints");
            constraints.setAccessible(true);
            for (BetaNode join : joinsIn(base)) {
                BetaConstraints<?> untimed = join.getRawConstraints();
                constraints.set(join, new TimedConstraints<>(untimed));
            }
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("this is not the version of Drools that Gatewright was built with", failure);
        }
    }

    private static List<BetaNode> joinsIn(InternalRuleBase base) {
        List<BetaNode> joins = new ArrayList<>();
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<NetworkNode> pending = new ArrayDeque<>(base.getRete().getObjectTypeNodes());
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
