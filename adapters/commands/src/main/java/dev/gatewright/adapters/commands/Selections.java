package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.adapters.commands.internal.selection.Reach;
import dev.gatewright.adapters.commands.internal.selection.Reaches;
import dev.gatewright.adapters.commands.internal.selection.Selection;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Containment;
import dev.gatewright.facts.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares what the runs of one history selected. It knows only runs whose facts came from {@link CommandRun}, and learns what a
 * task stands for from any run of it that showed that. Immutable.
 */
public final class Selections {
    /** They are compared in pairs. */
    private static final int MAX_SELECTIONS = 2000;

    /** A selection that ran, with all that it is known to stand for. */
    private record Outer(List<String> scope, List<Selection> all) {}

    private final List<Fact> history;
    private final List<Reach> reaches;
    /** For each scope, the run that says most of what it starts. */
    private final Map<Selection, Reach> bestKnown = new LinkedHashMap<>();

    private Selections(List<? extends Fact> history, UnaryOperator<Reach> believed) {
        this.history = List.copyOf(history);
        this.reaches = history.stream()
                .flatMap(fact -> Reach.of(fact).stream())
                .map(believed)
                .distinct()
                .toList();
        reaches.forEach(reach -> bestKnown.merge(
                reach.typed(), reach, (earlier, later) -> weight(later) >= weight(earlier) ? later : earlier));
    }

    /** For these facts, of which any that is no run is passed over. */
    public static Selections of(List<? extends Fact> history) {
        return new Selections(history, UnaryOperator.identity());
    }

    /** The same, but a task stands only for what it echoed: two scripts that both print as pytest does are not one. */
    public static Selections withoutAssumptions(List<? extends Fact> history) {
        return new Selections(
                history,
                reach -> reach.assumed()
                        ? new Reach(reach.spellings(), List.of(), reach.alsoStarts(), false, reach.result())
                        : reach);
    }

    /**
     * A {@code containment} for each run that is contained in another though their scopes do not show it, unless the
     * history has it already. A test run that passed is never the inner one, since no rule asks what contains it.
     *
     * @throws InputException if there are too many distinct selections to compare
     */
    public List<Fact> containments() {
        if (bestKnown.size() > MAX_SELECTIONS) {
            throw new InputException(
                    "",
                    "there are more than 2,000 distinct selections of tests to compare",
                    "start a new unit of work");
        }
        Map<Selection, Outer> ran = new LinkedHashMap<>();
        reaches.stream()
                .filter(reach -> reach.result() != Reach.Result.NO_OUTCOME)
                .forEach(reach ->
                        ran.computeIfAbsent(reach.typed(), typed -> new Outer(typed.scope(), allOf(typed, reach))));
        Set<Fact> found = new LinkedHashSet<>();
        for (Reach inner : reaches) {
            if (inner.result() != Reach.Result.PASSED) {
                Set<String> entries = Set.copyOf(inner.typed().scope());
                List<Selection> parts = partsOf(inner);
                for (Outer outer : ran.values()) {
                    if (!entries.containsAll(outer.scope())) {
                        compare(inner, parts, outer, found);
                    }
                }
            }
        }
        Set<String> known = history.stream()
                .filter(Containment.class::isInstance)
                .map(Fact::toJson)
                .collect(Collectors.toSet());
        return found.stream().filter(fact -> !known.contains(fact.toJson())).toList();
    }

    /** Whether a run selected all that a command would, however it was started. */
    public boolean contains(Fact run, CommandLine command) {
        List<Selection> wide =
                Reach.of(run).map(reach -> allOf(reach.typed(), reach)).orElse(List.of());
        List<Reach> wanted = reachesOf(command);
        return !wanted.isEmpty()
                && wanted.stream()
                        .allMatch(inner -> anyWithin(inner.spellings(), wide)
                                || partsOf(inner).stream().allMatch(part -> anyWithin(List.of(part), wide)));
    }

    /** Whether a run selected some of what a command would: a part of it, or more. */
    public boolean overlaps(Fact run, CommandLine command) {
        List<Selection> own =
                Reach.of(run).map(reach -> allOf(reach.typed(), reach)).orElse(List.of());
        List<Selection> ownParts =
                own.stream().flatMap(selection -> selection.parts().stream()).toList();
        return reachesOf(command).stream()
                .map(reach -> allOf(reach.typed(), reach))
                .anyMatch(theirs -> anyWithin(ownParts, theirs)
                        || anyWithin(theirs, own)
                        || own.stream().anyMatch(one -> theirs.stream().anyMatch(one::meetsInPlace)));
    }

    private List<Reach> reachesOf(CommandLine command) {
        Reaches reader = command.reaches();
        List<Call> named = command.calls().stream()
                .filter(call -> call.role() != Call.Role.UNKNOWN)
                .toList();
        return (named.isEmpty() ? command.declared(null).calls() : named)
                .stream()
                        .map(call -> reader.of(call, List.of(), List.of(), call.selection(), Reach.Result.TESTS_FAILED))
                        .toList();
    }

    private void compare(Reach inner, List<Selection> parts, Outer outer, Set<Fact> found) {
        List<Selection> wide = outer.all();
        List<Integer> inside = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            if (anyWithin(List.of(parts.get(part)), wide)) {
                inside.add(part);
            }
        }
        if (inside.size() == parts.size() || anyWithin(inner.spellings(), wide)) {
            found.add(containment(outer, inner).build());
            return;
        }
        inside.forEach(i -> found.add(
                containment(outer, inner).part(i + 1L).parts(parts.size()).build()));
        if (inner.result() == Reach.Result.LOAD_FAILED || inner.result() == Reach.Result.COMPILED) {
            List<Selection> loaded = wide.stream()
                    .flatMap(selection -> selection.code().stream())
                    .toList();
            if (parts.stream().allMatch(part -> anyWithin(part.code().stream().toList(), loaded))) {
                found.add(containment(outer, inner).codeOnly(true).build());
            }
        }
    }

    private static Containment.Builder containment(Outer outer, Reach inner) {
        return Containment.builder().outer(outer.scope()).inner(inner.typed().scope());
    }

    /** Selections whose union is all that may have failed in a run. */
    private List<Selection> partsOf(Reach run) {
        Reach known = run.starts().isEmpty() || run.assumed() ? bestKnown.getOrDefault(run.typed(), run) : run;
        List<Selection> started = new ArrayList<>(known.starts());
        if ((run.result() != Reach.Result.TESTS_FAILED && run.result() != Reach.Result.LOAD_FAILED)
                || started.isEmpty()) {
            // What failed may be another step than its tests, and an assumption says nothing of those.
            started = known.assumed() && run.result() == Reach.Result.FAILED ? new ArrayList<>() : started;
            started.addAll(known.alsoStarts());
        }
        if (started.isEmpty()) {
            started.add(run.spellings().get(run.spellings().size() - 1));
        }
        return started.stream().flatMap(selection -> selection.parts().stream()).toList();
    }

    private List<Selection> allOf(Selection typed, Reach run) {
        Reach known = bestKnown.getOrDefault(typed, run);
        return Stream.of(known.spellings(), known.starts(), known.alsoStarts())
                .flatMap(List::stream)
                .toList();
    }

    private static boolean anyWithin(List<Selection> narrow, List<Selection> wide) {
        for (Selection one : narrow) {
            for (Selection other : wide) {
                if (one.isWithin(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int weight(Reach reach) {
        return (reach.assumed() ? 1 : 3) * reach.starts().size()
                + reach.alsoStarts().size();
    }
}
