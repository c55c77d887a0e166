package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Console;
import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.Tally;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.adapters.commands.internal.selection.Reaches;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Deals one output out to the calls of a command line. */
final class Dealer {
    private final List<Share> shares;
    private final Reaches reaches;
    private final boolean oldLogFirst;
    private final boolean oldLogLast;

    Dealer(List<Share> shares, Reaches reaches, boolean oldLogFirst, boolean oldLogLast) {
        this.shares = shares;
        this.reaches = reaches;
        this.oldLogFirst = oldLogFirst;
        this.oldLogLast = oldLogLast;
    }

    List<Share> deal(Console console) {
        console.echoes().stream().distinct().forEach(this::dealEcho);
        Set<String> expected = shares.stream()
                .flatMap(share -> Stream.concat(Stream.of(share.call), share.started.stream()))
                .flatMap(call -> Stream.ofNullable(call.runner()))
                .map(Runner::printer)
                .collect(Collectors.toSet());
        console.tallies(expected).stream()
                .collect(Collectors.groupingBy(Tally::runner, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::dealRuns);
        return shares;
    }

    private void dealEcho(Reaches.Echo echo) {
        List<Share> open = where(share -> share.call.startsOthers());
        if (open.isEmpty()) {
            return;
        }
        List<Share> named = where(share -> share.isTask(echo.task()));
        List<Call> inner = reaches.started((named.isEmpty() ? open : named).get(0).call, echo);
        List<Share> takers = !named.isEmpty()
                ? named
                : inner.isEmpty() ? List.of() : openFor(inner.get(0).role());
        if (takers.size() == 1) {
            takers.get(0).echoed = true;
            takers.get(0).started.addAll(reaches.started(takers.get(0).call, echo));
        }
    }

    private static boolean isDeclared(Share share) {
        return share.call.runner() == null && share.call.task() == null;
    }

    private void dealRuns(Runner runner, List<Tally> runs) {
        List<Share> callers = where(share -> share.call.runner() != null
                && share.call.runner().printer().equals(runner.name())
                && !share.call.does(Usage.Purpose.RUNS_NOTHING));
        if (runner.startsOthers()) {
            dealTaskRunner(callers, runs);
            return;
        }
        Call.Role role = runner.kind() == Runner.Kind.TESTS ? Call.Role.TESTS : Call.Role.BUILD;
        List<Share> open = openFor(role);
        List<Share> takers = where(share ->
                callers.contains(share) || (open.contains(share) && (callers.isEmpty() || share.call.role() == role)));
        List<Tally> rest = new ArrayList<>();
        for (Tally run : runs) {
            takers.stream()
                    .filter(share -> share.isTask(run.task()))
                    .findFirst()
                    .ifPresentOrElse(share -> share.tallies.add(run), () -> rest.add(run));
        }
        List<Share> waiting = takers.stream()
                .filter(share ->
                        share.tallies.stream().noneMatch(tally -> tally.runner().equals(runner)))
                .toList();
        if (!rest.isEmpty() && !takers.isEmpty()) {
            dealAmong(waiting.isEmpty() ? takers : waiting, runner, rest);
        }
    }

    /** A task runner's own lines are the task's that they name, or else that of the last call that printed. */
    private void dealTaskRunner(List<Share> callers, List<Tally> runs) {
        List<Share> takers = callers.isEmpty() ? where(share -> share.call.startsOthers()) : callers;
        for (Tally run : runs) {
            takers.stream()
                    .filter(share -> share.isTask(run.task()))
                    .findFirst()
                    .or(() -> takers.stream()
                            .filter(share -> takers.size() == 1 || share.showsAnything())
                            .reduce((earlier, later) -> later))
                    .ifPresent(share -> share.tallies.add(run));
        }
    }

    private void dealAmong(List<Share> takers, Runner runner, List<Tally> runs) {
        boolean closes =
                runner.printing().has(Meaning.SUMMARY) || runner.printing().has(Meaning.END);
        List<Tally> own = runs;
        if (closes && (oldLogFirst || oldLogLast) && runs.size() > takers.size()) {
            own = oldLogFirst ? runs.subList(runs.size() - takers.size(), runs.size()) : runs.subList(0, takers.size());
        }
        if (takers.size() == 1 || closes || runs.size() == takers.size()) {
            for (int i = 0; i < own.size(); i++) {
                takers.get(Math.min(i, takers.size() - 1)).tallies.add(own.get(i));
            }
            return;
        }
        for (Share share : blamed(takers, new Summary(runs, runner.kind()).parts(true))) {
            share.tallies.addAll(runs);
            share.shared = true;
        }
    }

    /** A failure ends a chain, so it is that of the last call that may have selected the part that failed. */
    private static Collection<Share> blamed(List<Share> takers, List<String> failedParts) {
        Set<Share> blamed = new LinkedHashSet<>();
        for (String part : failedParts) {
            takers.stream()
                    .filter(share -> share.call.selection().maySelect(part))
                    .reduce((earlier, later) -> later)
                    .ifPresentOrElse(blamed::add, () -> blamed.addAll(takers));
        }
        return blamed.isEmpty() ? takers : blamed;
    }

    /** The calls that may have started a runner of this role: those named for it, or else the likeliest other. */
    private List<Share> openFor(Call.Role role) {
        List<Share> named = where(share -> share.call.startsOthers() && share.call.role() == role);
        if (!named.isEmpty()) {
            return named;
        }
        return shares.stream()
                .filter(share -> share.call.startsOthers())
                .filter(share -> share.call.runner() != null || isDeclared(share) || !(oldLogFirst || oldLogLast))
                .max(Comparator.comparing((Share share) -> share.call.role() == Call.Role.UNKNOWN)
                        .thenComparing(share -> share.call.runner() != null
                                && share.call.runner().usage().targets() != Usage.Targets.NONE)
                        .thenComparing(shares::indexOf))
                .stream()
                .toList();
    }

    private List<Share> where(Predicate<Share> condition) {
        return shares.stream().filter(condition).toList();
    }
}
