package dev.gatewright.internal.drools;

import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.modelcompiler.constraints.LambdaGroupByAccumulate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * A {@code groupby} whose groups never lose a member. Drools takes a group for empty until it keeps a match for it, and
 * those matches would be most of a large verdict's memory.
 */
@SuppressWarnings("serial") // A network is never serialised.
class GrowingGroups extends LambdaGroupByAccumulate {
    private final Accumulate groupBy;

    GrowingGroups(Accumulate groupBy) {
        super(groupBy, new Declaration[0], null);
        this.groupBy = groupBy;
    }

    @Override
    public @Nullable Object accumulate(
            Object memory, Object groups, BaseTuple left, FactHandle member, ValueResolver resolver) {
        return groupBy.accumulate(memory, groups, left, member, resolver);
    }

    @Override
    public @Nullable Object getResult(Object memory, Object group, BaseTuple left, ValueResolver resolver) {
        // A group is made for its first member.
        ((AccumulateContextEntry) group).setEmpty(false);
        return groupBy.getResult(memory, group, left, resolver);
    }
}
