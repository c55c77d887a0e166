package dev.gatewright.internal.run;

import dev.gatewright.rules.Positions;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.io.Serializable;
import java.util.Arrays;
import org.kie.api.runtime.rule.AccumulateFunction;

/** The accumulate function {@code positions}, which gathers numbers into {@link Positions}. */
public final class PositionsFunction implements AccumulateFunction<PositionsFunction.Gathered> {
    /** The numbers so far. */
    public static final class Gathered implements Serializable {
        private long[] numbers = new long[4];
        private int count;
    }

    public PositionsFunction() {}

    @Override
    public Gathered createContext() {
        return new Gathered();
    }

    @Override
    public void init(Gathered gathered) {
        gathered.count = 0;
    }

    @Override
    public void accumulate(Gathered gathered, Object number) {
        if (gathered.count == gathered.numbers.length) {
            gathered.numbers = Arrays.copyOf(gathered.numbers, 2 * gathered.count);
        }
        gathered.numbers[gathered.count++] = ((Number) number).longValue();
    }

    @Override
    public Positions getResult(Gathered gathered) {
        return new Positions(Arrays.copyOf(gathered.numbers, gathered.count));
    }

    @Override
    public Class<?> getResultType() {
        return Positions.class;
    }

    @Override
    public boolean supportsReverse() {
        return false;
    }

    @Override
    public void reverse(Gathered gathered, Object number) {
        throw new UnsupportedOperationException("Drools gathers afresh instead");
    }

    @Override
    public void writeExternal(ObjectOutput out) {}

    @Override
    public void readExternal(ObjectInput in) {}
}
