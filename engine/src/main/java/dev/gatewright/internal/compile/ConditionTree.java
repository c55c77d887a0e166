package dev.gatewright.internal.compile;

import java.util.Optional;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** The conditions that a condition holds, without constraints or the one pattern of a {@code collect}. */
final class ConditionTree {
    private ConditionTree() {}

    /** Itself, and all that it holds at any depth. */
    static Stream<BaseDescr> within(BaseDescr condition) {
        return Stream.concat(Stream.of(condition), partsOf(condition).flatMap(ConditionTree::within));
    }

    /** The parser gives a line to every pattern, but not to every group. */
    static Optional<BaseDescr> firstWithALine(BaseDescr condition) {
        return within(condition).filter(part -> part.getLine() > 0).findFirst();
    }

    static Stream<? extends BaseDescr> partsOf(BaseDescr condition) {
        if (condition instanceof AccumulateDescr accumulate) {
            return Stream.of(accumulate.getInput());
        }
        if (condition instanceof PatternDescr pattern) {
            return Stream.ofNullable(pattern.getSource());
        }
        return condition instanceof ConditionalElementDescr group ? group.getDescrs().stream() : Stream.empty();
    }
}
