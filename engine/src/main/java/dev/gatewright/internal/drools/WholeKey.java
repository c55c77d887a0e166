package dev.gatewright.internal.drools;

import org.drools.base.base.ValueResolver;
import org.drools.base.base.ValueType;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.TupleValueExtractor;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.drools.modelcompiler.constraints.LambdaConstraint.AbstractIndexValueExtractor;
import org.jspecify.annotations.Nullable;

/**
 * What a join asks of an index of whole numbers. Drools types arithmetic by its first operand, so it takes
 * {@code $count * 1.5} for whole, and would find nothing or fail.
 */
final class WholeKey extends AbstractIndexValueExtractor {
    private static final PrivateField KEY = new PrivateField(LambdaConstraint.class, "leftIndexExtractor");

    private final TupleValueExtractor written;
    private final ConstraintTypeOperator comparison;

    private WholeKey(TupleValueExtractor written, ConstraintTypeOperator comparison, ValueType ofField) {
        // With the field's own type, Drools converts no value, and so cuts off no fraction.
        super(null, ofField);
        this.written = written;
        this.comparison = comparison;
    }

    static void useIn(LambdaConstraint constraint) {
        TupleValueExtractor key = constraint.getLeftIndexExtractor();
        // Several joins can share a constraint.
        if (key != null && !(key instanceof WholeKey) && key.getValueType().isIntegerNumber()) {
            ValueType ofField = constraint.getRightIndexExtractor().getValueType();
            if (ofField.isIntegerNumber()) {
                KEY.set(constraint, new WholeKey(key, constraint.getConstraintType(), ofField));
            }
        }
    }

    @Override
    public @Nullable Object getValue(@Nullable ValueResolver resolver, BaseTuple tuple) {
        Object key = written.getValue(resolver, tuple);
        if (!(key instanceof Double number)) {
            return key == null ? null : valueType.coerce(key);
        }
        return switch (comparison) {
            case GREATER_OR_EQUAL, LESS_THAN -> valueType.coerce(Math.ceil(number));
            case LESS_OR_EQUAL, GREATER_THAN -> valueType.coerce(Math.floor(number));
            default -> number == Math.floor(number) ? valueType.coerce(number) : number;
        };
    }

    @Override
    public TupleValueExtractor clone() {
        return new WholeKey(written.clone(), comparison, valueType);
    }

    @Override
    public void replaceDeclaration(Declaration old, Declaration replacement) {
        throw new IllegalStateException("the network is already built");
    }
}
