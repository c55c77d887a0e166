package dev.gatewright.internal.drools;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.List;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.core.RuleBaseConfiguration;
import org.drools.core.common.BetaConstraints;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.Tuple;
import org.drools.core.reteoo.builder.BuildContext;
import org.drools.util.bitmask.BitMask;
import org.kie.api.runtime.rule.FactHandle;

/** The constraints of a join that is already built, with something more to run before each pair. */
@SuppressWarnings({"serial", "rawtypes", "TypeParameterUnusedInFormals"}) // All come with Drools' interface.
final class TimedConstraints<C> implements BetaConstraints<C> {
    private final BetaConstraints<C> untimed;
    private final Runnable beforeEachPair;

    TimedConstraints(BetaConstraints<C> untimed, Runnable beforeEachPair) {
        this.untimed = untimed;
        this.beforeEachPair = beforeEachPair;
    }

    @Override
    public boolean isAllowedCachedLeft(C context, FactHandle handle) {
        beforeEachPair.run();
        return untimed.isAllowedCachedLeft(context, handle);
    }

    @Override
    public boolean isAllowedCachedRight(BaseTuple tuple, C context) {
        beforeEachPair.run();
        return untimed.isAllowedCachedRight(tuple, context);
    }

    @Override
    public C createContext() {
        return untimed.createContext();
    }

    @Override
    public void updateFromTuple(C context, ValueResolver resolver, Tuple tuple) {
        untimed.updateFromTuple(context, resolver, tuple);
    }

    @Override
    public void updateFromFactHandle(C context, ValueResolver resolver, FactHandle handle) {
        untimed.updateFromFactHandle(context, resolver, handle);
    }

    @Override
    public void resetTuple(C context) {
        untimed.resetTuple(context);
    }

    @Override
    public void resetFactHandle(C context) {
        untimed.resetFactHandle(context);
    }

    @Override
    public BetaConstraint<?>[] getConstraints() {
        return untimed.getConstraints();
    }

    @Override
    public BetaConstraints<?> getOriginalConstraint() {
        return untimed.getOriginalConstraint();
    }

    @Override
    public boolean isIndexed() {
        return untimed.isIndexed();
    }

    @Override
    public int getIndexCount() {
        return untimed.getIndexCount();
    }

    @Override
    public boolean isEmpty() {
        return untimed.isEmpty();
    }

    @Override
    public boolean isLeftUpdateOptimizationAllowed() {
        return untimed.isLeftUpdateOptimizationAllowed();
    }

    @Override
    public BetaMemory<?> createBetaMemory(RuleBaseConfiguration configuration, int nodeType) {
        return untimed.createBetaMemory(configuration, nodeType);
    }

    @Override
    public BitMask getListenedPropertyMask(Pattern pattern, ObjectType type, List<String> properties) {
        return untimed.getListenedPropertyMask(pattern, type, properties);
    }

    @Override
    public void init(BuildContext context, int nodeType) {
        throw alreadyBuilt();
    }

    @Override
    public void initIndexes(int depth, int nodeType, RuleBaseConfiguration configuration) {
        throw alreadyBuilt();
    }

    @Override
    public void registerEvaluationContext(BuildContext context) {
        throw alreadyBuilt();
    }

    @Override
    public <T> T cloneIfInUse() {
        throw alreadyBuilt();
    }

    @Override
    public void writeExternal(ObjectOutput out) {
        throw alreadyBuilt();
    }

    @Override
    public void readExternal(ObjectInput in) {
        throw alreadyBuilt();
    }

    private static UnsupportedOperationException alreadyBuilt() {
        return new UnsupportedOperationException("a network that is built is never changed or serialised");
    }
}
