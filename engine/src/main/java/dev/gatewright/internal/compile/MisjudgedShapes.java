package dev.gatewright.internal.compile;

import static dev.gatewright.internal.compile.ConditionTree.partsOf;
import static dev.gatewright.internal.compile.ConditionTree.within;

import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses conditions that are sound DRL, but that Drools' executable model matches wrongly or fails on while judging. */
record MisjudgedShapes(RuleFile file, RuleDescr rule) {
    private static final String CONCLUDE_FIRST =
            "let another rule insert a conclusion for these matches, and use that here";

    void refuse() {
        refuseGroupsBesideOr(rule.getLhs());
        within(rule.getLhs()).forEach(condition -> {
            if (isTest(condition)) {
                refuseGroupsBesideOr(condition);
            } else if (condition instanceof AccumulateDescr accumulate) {
                refuseGroupsInside(accumulate);
            } else if (condition instanceof ForallDescr all && all.getSelfJoinConstraint() != null) {
                throw error(
                        all,
                        "Drools takes a `forall` with `this ==` for false when there is nothing to test",
                        "write `not` and the pattern that would break it");
            }
        });
    }

    /** Drools copies the conditions around an {@code or} for each side, and a copy takes its key from the wrong object. */
    private void refuseGroupsBesideOr(BaseDescr scope) {
        if (partsOf(scope).anyMatch(MisjudgedShapes::splits)) {
            within(scope).filter(GroupByDescr.class::isInstance).findFirst().ifPresent(groups -> {
                throw error(
                        groups,
                        "beside an `or`, Drools forms the wrong groups for `by` and `groupby`",
                        "write a rule for each side of the `or`, or `exists (… or …)` if one match is enough");
            });
            within(scope).filter(MisjudgedShapes::gathersIndirectly).findFirst().ifPresent(accumulate -> {
                throw error(
                        accumulate,
                        "beside an `or`, Drools gathers only a name that an accumulate's one pattern gives",
                        "write a rule for each side of the `or`, or " + CONCLUDE_FIRST);
            });
        }
    }

    private static boolean gathersIndirectly(BaseDescr condition) {
        return condition instanceof AccumulateDescr accumulate
                && MisreadValues.argumentsOf(accumulate)
                        .anyMatch(argument -> joinsSeveral(accumulate.getInput())
                                || !argument.strip().matches("[$\\w]+"));
    }

    /** Drools flattens them, so that an {@code or} becomes an {@code and}. */
    private void refuseGroupsInside(AccumulateDescr accumulate) {
        within(accumulate).forEach(inner -> {
            if (inner instanceof OrDescr) {
                throw error(inner, "Drools cannot gather the matches of an `or`", CONCLUDE_FIRST);
            }
            if (isTest(inner) && within(inner).anyMatch(MisjudgedShapes::joinsSeveral)) {
                throw error(
                        inner,
                        "Drools cannot gather through a `not` or `exists` of several conditions",
                        CONCLUDE_FIRST);
            }
        });
    }

    private static boolean splits(BaseDescr condition) {
        return condition instanceof OrDescr
                || (condition instanceof AndDescr && partsOf(condition).anyMatch(MisjudgedShapes::splits));
    }

    private static boolean joinsSeveral(BaseDescr condition) {
        return condition instanceof AndDescr all && all.getDescrs().size() > 1;
    }

    private static boolean isTest(BaseDescr condition) {
        return condition instanceof NotDescr || condition instanceof ExistsDescr;
    }

    private RuntimeException error(BaseDescr at, String problem, String fix) {
        return file.error(ConditionTree.firstWithALine(at).orElse(rule), problem, fix);
    }
}
