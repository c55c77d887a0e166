package dev.gatewright.internal.explain;

import dev.gatewright.internal.explain.Clause.Match;
import dev.gatewright.internal.explain.Row.Role;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.drools.model.Binding;
import org.drools.model.GroupByPattern;
import org.drools.model.Value;
import org.drools.model.Variable;
import org.drools.model.functions.accumulate.AccumulateFunction;
import org.jspecify.annotations.Nullable;

/** Matches clauses against the memory as it was at one moment, with the rule's own compiled constraints. */
final class Search {
    private final Candidates candidates;
    private final int moment;
    private long tried;

    Search(Candidates candidates, int moment) {
        this.candidates = candidates;
        this.moment = moment;
    }

    /** Null where a rule's code throws, as it may on an object that an earlier constraint would have kept from it. */
    static @Nullable Object attempt(Callable<?> code) {
        try {
            return code.call();
        } catch (Exception unguarded) {
            return null;
        }
    }

    /** How many objects have been tried against a pattern. */
    long tried() {
        return tried;
    }

    /** The first way to meet all the clauses in which every partial match is wanted. */
    Optional<Row> first(List<Clause> clauses, Row row, Predicate<Row> wanted) {
        if (clauses.isEmpty()) {
            return Optional.of(row);
        }
        return extend(clauses.get(0), row)
                .filter(wanted)
                .flatMap(next -> first(clauses.subList(1, clauses.size()), next, wanted).stream())
                .findFirst();
    }

    Optional<Row> first(List<Clause> clauses, Row row) {
        return first(clauses, row, any -> true);
    }

    /** Each way in which a row goes on to meet a clause, those with the latest objects first. */
    Stream<Row> extend(Clause clause, Row row) {
        if (clause instanceof Match match) {
            return bind(match, row, candidates.likely(match, row))
                    .filter(next -> match.checks().stream().allMatch(check -> check.passes(next)));
        }
        if (clause instanceof Clause.Eval eval) {
            return Stream.of(row).filter(eval.check()::passes);
        }
        if (clause instanceof Clause.Not not) {
            return first(not.inner(), row).isPresent() ? Stream.empty() : Stream.of(row);
        }
        if (clause instanceof Clause.Exists exists) {
            return first(exists.inner(), row)
                    .map(met -> row.with(Role.GATHERED, "", null, met.usedSince(row)))
                    .stream();
        }
        if (clause instanceof Clause.Or or) {
            return or.branches().stream().flatMap(branch -> all(branch, row));
        }
        return gather((Clause.Gather) clause, row);
    }

    /** The row with each object that a pattern could match, whether or not its constraints hold. */
    Stream<Row> bindEach(Match match, Row row) {
        return bind(match, row, candidates.all(match, row));
    }

    private Stream<Row> all(List<Clause> clauses, Row row) {
        Stream<Row> rows = Stream.of(row);
        for (Clause clause : clauses) {
            rows = rows.flatMap(next -> extend(clause, next));
        }
        return rows;
    }

    private Stream<Row> bind(Match match, Row row, List<?> objects) {
        boolean inMemory = Candidates.areInMemory(match, row);
        return objects.stream()
                .filter(object -> !inMemory || candidates.trace().knewAt(moment, object))
                .map(object -> {
                    tried++;
                    List<Object> sources = inMemory ? List.of(object) : List.of();
                    Row bound = row.with(inMemory ? Role.MATCHED : Role.BOUND, match.variable(), object, sources);
                    for (Binding binding : match.pattern().getBindings()) {
                        Object[] inputs = bound.valuesOf(binding.getInputVariables());
                        String name = binding.getBoundVariable().getName();
                        bound = bound.with(Role.BOUND, name, attempt(() -> binding.eval(inputs)), sources);
                    }
                    return bound;
                });
    }

    private Stream<Row> gather(Clause.Gather gather, Row row) {
        List<Row> inner = all(gather.inner(), row).toList();
        AccumulateFunction[] functions = gather.accumulate().getAccumulateFunctions();
        if (!(gather.accumulate() instanceof GroupByPattern<?, ?> groupBy)) {
            Row summed = summed(functions, inner, row, used -> row.with(Role.GATHERED, "", null, used));
            // A lone max of nothing is no match.
            return functions.length == 1 && summed.value() == null ? Stream.empty() : Stream.of(summed);
        }
        Map<@Nullable Object, List<Row>> groups = new LinkedHashMap<>();
        for (Row member : inner) {
            Object key = attempt(() -> groupBy.getGroupingFunction().apply(member.valuesOf(groupBy.getVars())));
            groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(member);
        }
        String name = groupBy.getVarKey().getName();
        return groups.entrySet().stream()
                .map(group -> summed(
                        functions, group.getValue(), row, used -> row.with(Role.GROUPED, name, group.getKey(), used)));
    }

    /** Of the objects that were used, one that gave a max or min its value comes first. */
    private static Row summed(
            AccumulateFunction[] functions, List<Row> members, Row outer, Function<List<Object>, Row> gathered) {
        Map<AccumulateFunction, @Nullable Object> results = new LinkedHashMap<>();
        List<Row> ordered = new ArrayList<>(members);
        for (AccumulateFunction function : functions) {
            Object result = attempt(() -> resultOf(function, members));
            results.put(function, result);
            ordered.sort(Comparator.comparing(member -> !Objects.equals(inputOf(function, member), result)));
        }
        Row summed = gathered.apply(ordered.stream()
                .flatMap(member -> member.usedSince(outer).stream())
                .toList());
        for (AccumulateFunction function : functions) {
            summed = summed.with(Role.BOUND, function.getResult().getName(), results.get(function), List.of());
        }
        return summed;
    }

    private static @Nullable Object inputOf(AccumulateFunction call, Row member) {
        if (call.getSource() instanceof Variable<?> variable) {
            return member.valueOf(variable);
        }
        return call.getSource() instanceof Value<?> fixed ? fixed.getValue() : member;
    }

    @SuppressWarnings("unchecked") // A function takes the context that it made.
    private static @Nullable Object resultOf(AccumulateFunction call, List<Row> members) throws Exception {
        var function = (org.kie.api.runtime.rule.AccumulateFunction<Serializable>) call.createFunctionObject();
        Serializable context = function.initContext(function.createContext());
        for (Row member : members) {
            function.accumulateValue(context, inputOf(call, member));
        }
        return function.getResult(context);
    }
}
