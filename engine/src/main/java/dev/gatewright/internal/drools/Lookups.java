package dev.gatewright.internal.drools;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.drools.base.base.ClassObjectType;
import org.drools.base.common.NetworkNode;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.ExistsNode;
import org.drools.core.reteoo.JoinNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RightInputAdapterNode;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleMemory;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/**
 * Changes a network so that its joins {@link Lookup look up} the types that are complete. Such a join needs no objects
 * inserted, and remembers no match, since nothing can come that would change one.
 */
public final class Lookups {
    private static final PrivateField KEEPS_MATCHES = new PrivateField(BetaNode.class, "tupleMemoryEnabled");
    private static final PrivateField FUNCTION = new PrivateField(AccumulateNode.class, "accumulate");
    private static final PrivateField RIGHT_SIDE = new PrivateField(BetaMemory.class, "rightTupleMemory");

    /** @param filters the constraints on the object alone, in their order */
    private record Join(BetaNode node, Class<?> type, List<AlphaNodeFieldConstraint> filters) {}

    private final List<Join> joins = new ArrayList<>();
    private final Set<Class<?>> remembered = new HashSet<>();
    private final Set<Class<?>> starting = new HashSet<>();
    private final List<TerminalNode> ends = new ArrayList<>();

    /** From here on, each session of {@code base} must be {@link #serve served}. */
    public Lookups(KieBase base, Predicate<Class<?>> isComplete) {
        for (NetworkNode node : Networks.nodesOf(base)) {
            if (node instanceof TerminalNode end) {
                ends.add(end);
            } else if (node instanceof LeftInputAdapterNode start) {
                starting.add(typeOf(start.getObjectTypeNode()));
            } else if (node instanceof BetaNode join && !join.getRightInput().inputIsTupleToObjectNode()) {
                Class<?> type = typeOf(join.getRightInput().getObjectTypeNode());
                if (isComplete.test(type) && asksForOneKey(join, (InternalRuleBase) base)) {
                    joins.add(cutOff(join, type));
                } else {
                    remembered.add(type);
                }
            }
        }
    }

    /** Whether a join keeps objects of this class in Drools' own memory. They must all be in before any rule fires. */
    public boolean remembers(Class<?> objects) {
        return remembered.stream().anyMatch(type -> type.isAssignableFrom(objects));
    }

    /** Whether a rule's first pattern takes objects of this class. */
    public boolean startsFrom(Class<?> objects) {
        return starting.stream().anyMatch(type -> type.isAssignableFrom(objects));
    }

    /** For a new session. {@code objectsOf} gives every instance of a type. */
    public void serve(KieSession session, Function<Class<?>, List<Object>> objectsOf, Runnable beforeEachKey) {
        ReteEvaluator evaluator = (ReteEvaluator) session;
        for (Join join : joins) {
            List<Object> objects = objectsOf.apply(join.type());
            BetaMemory<?> memory = RightInputAdapterNode.getBetaMemoryFromRightInput(join.node(), evaluator);
            TupleMemory own = memory.getRightTupleMemory();
            RIGHT_SIDE.set(
                    memory,
                    new Lookup(objects, handle -> passes(join, handle, evaluator), own.getIndex(), beforeEachKey));
            // Drools leaves a rule alone until each of these has had an object.
            if (!objects.isEmpty() && (join.node() instanceof JoinNode || join.node() instanceof ExistsNode)) {
                memory.linkNode(join.node(), evaluator);
            }
        }
    }

    /** Hands on the next groups of one {@code groupby} that begins a rule. False if all have been. */
    public boolean releaseGroups(KieSession session, int batch) {
        for (Join join : joins) {
            if (join.node() instanceof AccumulateNode gathers
                    && gathers.getAccumulate() instanceof GroupsInBatches
                    && GroupsInBatches.release(gathers, (ReteEvaluator) session, batch)) {
                return true;
            }
        }
        return false;
    }

    /** Drools keeps the matches that have fired, in case one is taken back. */
    public void forgetFired(KieSession session) {
        for (TerminalNode end : ends) {
            RuleAgendaItem rule = ((ReteEvaluator) session).getNodeMemory(end).getRuleAgendaItem();
            if (rule != null) {
                rule.getRuleExecutor().getDormantMatches().clear();
            }
        }
    }

    /** A join by a range alone needs Drools' own memory. */
    private static boolean asksForOneKey(BetaNode join, InternalRuleBase base) {
        TupleMemory own = join.getRawConstraints()
                .createBetaMemory(base.getRuleBaseConfiguration(), join.getType())
                .getRightTupleMemory();
        return !own.getIndexType().isComparison();
    }

    private static Join cutOff(BetaNode join, Class<?> type) {
        RightInputAdapterNode<?> input = join.getRightInput();
        input.getParent().removeObjectSink(input);
        KEEPS_MATCHES.set(join, false);
        if (join instanceof AccumulateNode gathers && gathers.getAccumulate().isGroupBy()) {
            Accumulate groupBy = gathers.getAccumulate();
            FUNCTION.set(
                    gathers,
                    GroupsInBatches.suits(gathers) ? new GroupsInBatches(groupBy) : new GrowingGroups(groupBy));
        }
        List<AlphaNodeFieldConstraint> filters = new ArrayList<>();
        for (BaseNode above = input.getParent(); above instanceof AlphaNode alpha; above = alpha.getParent()) {
            filters.add(0, alpha.getConstraint());
        }
        return new Join(join, type, filters);
    }

    private static boolean passes(Join join, InternalFactHandle handle, ReteEvaluator evaluator) {
        for (AlphaNodeFieldConstraint filter : join.filters()) {
            if (!filter.isAllowed(handle, evaluator)) {
                return false;
            }
        }
        return true;
    }

    private static Class<?> typeOf(ObjectTypeNode node) {
        return ((ClassObjectType) node.getObjectType()).getClassType();
    }
}
