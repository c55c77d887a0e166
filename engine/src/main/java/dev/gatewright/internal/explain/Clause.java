package dev.gatewright.internal.explain;

import java.util.List;
import java.util.function.Predicate;
import org.drools.model.AccumulatePattern;
import org.drools.model.Pattern;
import org.drools.model.SingleConstraint;
import org.jspecify.annotations.Nullable;

/** A rule's compiled condition, with its line in the rule's file. */
sealed interface Clause {
    int line();

    /** A pattern. If its variable is bound already, as an accumulate's result is, it tests that one value. */
    record Match(int line, Pattern<?> pattern, List<Check> checks) implements Clause {
        String variable() {
            return pattern.getPatternVariable().getName();
        }

        Class<?> type() {
            return pattern.getPatternVariable().getType();
        }
    }

    record Eval(int line, Check check) implements Clause {}

    record Not(int line, List<Clause> inner) implements Clause {}

    record Exists(int line, List<Clause> inner) implements Clause {}

    record Or(int line, List<List<Clause>> branches) implements Clause {}

    /** An accumulate, collect or groupby. */
    record Gather(int line, AccumulatePattern<?> accumulate, List<Clause> inner) implements Clause {}

    /**
     * One constraint, as it is written.
     *
     * @param compiled what may know an index for it
     */
    record Check(
            int line,
            String text,
            Predicate<Row> test,
            @Nullable SingleConstraint compiled) {
        boolean passes(Row row) {
            return test.test(row);
        }
    }
}
