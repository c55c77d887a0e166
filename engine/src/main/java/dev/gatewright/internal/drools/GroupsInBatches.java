package dev.gatewright.internal.drools;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.common.NetworkNode;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AccumulateNode.AccumulateMemory;
import org.drools.core.reteoo.AccumulateNode.GroupByContext;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleMemory;
import org.drools.core.reteoo.TupleToObjectNode;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A {@code groupby} that begins a rule. It holds its groups back until they are {@link #release released}, so that the
 * rest of the rule takes them in batches, as it takes the objects of a first pattern.
 */
@SuppressWarnings("serial") // A network is never serialised.
final class GroupsInBatches extends GrowingGroups {
    /** Drools looks for new results only when a member comes. This one joins no group. */
    private static final Object REMINDER = new Object();

    private static final long EVERY_NODE = -1L;

    /** One session's. */
    private static final class Held {
        final Object ofFunctions;
        final Deque<AccumulateContextEntry> groups = new ArrayDeque<>();

        @Nullable
        TupleImpl start;

        Held(Object ofFunctions) {
            this.ofFunctions = ofFunctions;
        }
    }

    GroupsInBatches(Accumulate groupBy) {
        super(groupBy);
    }

    /** Not where a {@code not}, an {@code exists} or an accumulate may need all the groups at once. */
    static boolean suits(AccumulateNode node) {
        return node.getLeftTupleSource() instanceof LeftInputAdapterNode start
                && start.getObjectTypeNode().getObjectType().equals(ClassObjectType.InitialFact_ObjectType)
                && !feedsAnotherCondition(node);
    }

    /** False if none was left. */
    static boolean release(AccumulateNode node, ReteEvaluator session, int batch) {
        @SuppressWarnings("unchecked") // Drools declares the node's memory as a raw type.
        AccumulateMemory memory = (AccumulateMemory) session.getNodeMemory(node);
        if (!memory.getBetaMemory().getStagedRightTuples().isEmpty()) {
            throw new IllegalStateException("Drools passed over a batch of groups");
        }
        Held held = (Held) memory.workingMemoryContext;
        if (held.groups.isEmpty()) {
            return false;
        }
        TupleImpl start = Objects.requireNonNull(held.start);
        GroupByContext groups = (GroupByContext) start.getContextObject();
        for (int count = 0; count < batch && !held.groups.isEmpty(); count++) {
            var group = Objects.requireNonNull(
                    groups.getGroups().remove(held.groups.removeLast().getKey()));
            group.getContext().setEmpty(false);
            groups.moveToPropagateTupleList(group);
        }
        TupleMemory waiting = memory.getBetaMemory().getLeftTupleMemory();
        if (waiting.size() == 0) {
            waiting.add(start);
        }
        node.getRightInput().assertObject(new DefaultFactHandle(0, REMINDER), start.getPropagationContext(), session);
        // After Drools has split a segment, an accumulate keeps its old place in it, and marks another node as changed.
        memory.getSegmentMemory().updateDirtyNodeMask(EVERY_NODE);
        return true;
    }

    static boolean isReminder(FactHandle member) {
        return member.getObject() == REMINDER;
    }

    @Override
    public Object createWorkingMemoryContext() {
        return new Held(super.createWorkingMemoryContext());
    }

    @Override
    public @Nullable Object accumulate(
            Object memory, Object groups, BaseTuple left, FactHandle member, ValueResolver resolver) {
        return isReminder(member)
                ? null
                : super.accumulate(((Held) memory).ofFunctions, groups, left, member, resolver);
    }

    @Override
    public @Nullable Object getResult(Object memory, Object group, BaseTuple left, ValueResolver resolver) {
        Held held = (Held) memory;
        if (group instanceof AccumulateContextEntry unreleased && unreleased.isEmpty()) {
            held.start = (TupleImpl) left;
            held.groups.add(unreleased);
            return null;
        }
        return super.getResult(held.ofFunctions, group, left, resolver);
    }

    private static boolean feedsAnotherCondition(NetworkNode node) {
        return node instanceof TupleToObjectNode
                || Stream.ofNullable(node.getSinks())
                        .flatMap(Stream::of)
                        .anyMatch(GroupsInBatches::feedsAnotherCondition);
    }
}
