package dev.gatewright.internal.run;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.drools.base.common.NetworkNode;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.ContextEntry;
import org.drools.core.common.EmptyBetaConstraints;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.JoinNode;
import org.kie.api.runtime.rule.FactHandle;

/** A join with no constraint runs none of the pack's code, so the deadline needs another way into it. */
final class CrossJoins {
    private CrossJoins() {}

    static void obeyTheDeadline(InternalRuleBase base) {
        Set<NetworkNode> seen = new HashSet<>();
        Deque<NetworkNode> pending = new ArrayDeque<>(base.getRete().getObjectTypeNodes());
        while (!pending.isEmpty()) {
            NetworkNode node = pending.pop();
            if (node instanceof JoinNode join && join.getRawConstraints().getClass() == EmptyBetaConstraints.class) {
                constrain(join);
            }
            if (seen.add(node) && node.getSinks() != null) {
                pending.addAll(List.of(node.getSinks()));
            }
        }
    }

    private static void constrain(JoinNode join) {
        try {
            Field constraints = BetaNode.class.getDeclaredField("constraints");
            constraints.setAccessible(true);
            constraints.set(join, new WhileTimeRemains());
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("this is not the version of Drools that Gatewright was built with", failure);
        }
    }

    @SuppressWarnings("unchecked") // Inherited from a method of Drools.
    private static final class WhileTimeRemains extends EmptyBetaConstraints {
        @SuppressWarnings("EffectivelyPrivate") // An Externalizable class must have a public constructor.
        public WhileTimeRemains() {}

        @Override
        public boolean isAllowedCachedLeft(ContextEntry[] context, FactHandle handle) {
            Deadline.check();
            return true;
        }

        @Override
        public boolean isAllowedCachedRight(BaseTuple tuple, ContextEntry[] context) {
            Deadline.check();
            return true;
        }
    }
}
