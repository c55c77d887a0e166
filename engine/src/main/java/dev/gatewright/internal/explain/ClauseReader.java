package dev.gatewright.internal.explain;

import dev.gatewright.internal.drools.Networks;
import dev.gatewright.internal.explain.Clause.Check;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.AccumulatePattern;
import org.drools.model.Condition;
import org.drools.model.Constraint;
import org.drools.model.Pattern;
import org.drools.model.SingleConstraint;
import org.jspecify.annotations.Nullable;

/** Pairs a compiled rule's conditions, which have no lines, with the written ones. Both come in the same order. */
final class ClauseReader {
    private static final String ONLY_BINDS = "[$\\w]+\\s*:\\s*[^\\s<>=]+";

    private final int ruleLine;
    private final Deque<PatternDescr> patterns = new ArrayDeque<>();
    private final Deque<PatternDescr> accumulates = new ArrayDeque<>();
    private final Deque<EvalDescr> evals = new ArrayDeque<>();
    private final Map<String, @Nullable PatternDescr> results = new HashMap<>();

    ClauseReader(RuleDescr rule) {
        ruleLine = rule.getLine();
        gather(rule.getLhs());
    }

    List<Clause> read(Condition condition) {
        return switch (condition.getType()) {
            case AND -> readAll(condition.getSubConditions());
            case PATTERN -> List.of(match((Pattern<?>) condition));
            case ACCUMULATE, GROUP_BY -> List.of(accumulate((AccumulatePattern<?>) condition));
            case EVAL -> {
                int line = lineOf(evals.poll());
                yield List.of(new Clause.Eval(line, check(Networks.expressionOf(condition), line, null)));
            }
            case OR -> {
                List<List<Clause>> branches =
                        condition.getSubConditions().stream().map(this::read).toList();
                yield List.of(new Clause.Or(lineOf(branches.get(0)), branches));
            }
            case NOT, EXISTS, FORALL -> List.of(quantified(condition.getType(), readAll(condition.getSubConditions())));
            default -> List.of();
        };
    }

    private void gather(BaseDescr written) {
        if (written instanceof PatternDescr pattern) {
            if (pattern.getSource() instanceof AccumulateDescr accumulate) {
                accumulates.add(pattern);
                gather(accumulate.getInput());
            } else if (pattern.getSource() instanceof CollectDescr collect) {
                accumulates.add(pattern);
                gather(collect.getInputPattern());
            } else {
                patterns.add(pattern);
            }
        } else if (written instanceof EvalDescr eval) {
            evals.add(eval);
        } else if (written instanceof ConditionalElementDescr group) {
            group.getDescrs().forEach(this::gather);
        }
    }

    private List<Clause> readAll(List<Condition> conditions) {
        List<Condition> ordered = new ArrayList<>(conditions);
        for (int index = 1; index < ordered.size(); index++) {
            // For `from collect`, Drools puts the test of the result before what makes it.
            if (ordered.get(index) instanceof AccumulatePattern<?> maker
                    && ordered.get(index - 1).getType() == Condition.Type.PATTERN
                    && resultsOf(maker).contains(nameOf((Pattern<?>) ordered.get(index - 1)))) {
                Collections.swap(ordered, index - 1, index);
            }
        }
        List<Clause> clauses = new ArrayList<>();
        ordered.forEach(condition -> clauses.addAll(read(condition)));
        return clauses;
    }

    private Clause quantified(Condition.Type type, List<Clause> inner) {
        int line = lineOf(inner);
        if (type != Condition.Type.FORALL) {
            return type == Condition.Type.NOT ? new Clause.Not(line, inner) : new Clause.Exists(line, inner);
        }
        // For all of the first, the rest: there is none of the first without the rest.
        if (inner.size() == 1 && inner.get(0) instanceof Clause.Match only) {
            return new Clause.Not(
                    line, List.of(new Clause.Match(line, only.pattern(), List.of()), new Clause.Not(line, inner)));
        }
        return new Clause.Not(line, List.of(inner.get(0), new Clause.Not(line, inner.subList(1, inner.size()))));
    }

    private Clause accumulate(AccumulatePattern<?> accumulate) {
        PatternDescr written = accumulates.poll();
        List<Clause> inner = read(accumulate.getCondition());
        resultsOf(accumulate).forEach(result -> results.put(result, written));
        return new Clause.Gather(lineOf(written), accumulate, inner);
    }

    private Clause match(Pattern<?> pattern) {
        PatternDescr written = results.containsKey(nameOf(pattern)) ? results.get(nameOf(pattern)) : patterns.poll();
        List<? extends BaseDescr> texts = written == null
                ? List.of()
                : written.getDescrs().stream()
                        .filter(constraint -> !constraint.getText().strip().matches(ONLY_BINDS))
                        .toList();
        List<Constraint> constraints = flatten(pattern.getConstraint());
        List<Check> checks = new ArrayList<>();
        for (Constraint constraint : constraints) {
            // Drools drops the text of some constraints, and adds a constraint for each `!.`.
            BaseDescr text = texts.size() == constraints.size() ? texts.get(checks.size()) : null;
            checks.add(check(constraint, lineOf(text == null ? written : text), text));
        }
        return new Clause.Match(lineOf(written), pattern, checks);
    }

    private static List<Constraint> flatten(Constraint constraint) {
        if (constraint instanceof SingleConstraint || constraint.getType() == Constraint.Type.OR) {
            return constraint.equals(SingleConstraint.TRUE) ? List.of() : List.of(constraint);
        }
        return constraint.getChildren().stream()
                .flatMap(child -> flatten(child).stream())
                .toList();
    }

    private static Check check(Constraint constraint, int line, @Nullable BaseDescr written) {
        String text = written == null ? constraint.predicateInformation().getStringConstraint() : written.getText();
        return new Check(
                line,
                text.strip().replaceAll("\\s+", " "),
                testOf(constraint),
                constraint instanceof SingleConstraint single ? single : null);
    }

    private static Predicate<Row> testOf(Constraint constraint) {
        if (constraint instanceof SingleConstraint single) {
            return row -> Boolean.TRUE.equals(
                    Search.attempt(() -> single.getPredicate().test(row.valuesOf(single.getVariables()))));
        }
        return constraint.getChildren().stream()
                .map(ClauseReader::testOf)
                .reduce(constraint.getType() == Constraint.Type.OR ? Predicate::or : Predicate::and)
                .orElse(row -> true);
    }

    private static List<String> resultsOf(AccumulatePattern<?> accumulate) {
        return Arrays.stream(accumulate.getBoundVariables())
                .map(variable -> variable.getName())
                .toList();
    }

    private static String nameOf(Pattern<?> pattern) {
        return pattern.getPatternVariable().getName();
    }

    private int lineOf(List<Clause> clauses) {
        return clauses.isEmpty() ? ruleLine : clauses.get(0).line();
    }

    private int lineOf(@Nullable BaseDescr written) {
        return written == null ? ruleLine : Math.max(ruleLine, written.getLine());
    }
}
