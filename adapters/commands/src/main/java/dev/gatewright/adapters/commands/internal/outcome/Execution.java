package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.adapters.commands.internal.output.Console;
import dev.gatewright.adapters.commands.internal.output.Summary;
import dev.gatewright.adapters.commands.internal.output.View;
import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.selection.Bystanders;
import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.adapters.commands.internal.selection.Calls;
import dev.gatewright.adapters.commands.internal.selection.Reach;
import dev.gatewright.adapters.commands.internal.selection.Reaches;
import dev.gatewright.adapters.commands.internal.selection.Selection;
import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.Plumbing;
import dev.gatewright.facts.RunEnd;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls of one command line, and its output as it comes. Not thread-safe. */
public final class Execution {
    /** The codes of {@code timeout}, and of a process that was sent HUP, INT, KILL or TERM. */
    private static final Set<Integer> STOPPED = Set.of(124, 129, 130, 137, 143);
    /** The code of a process whose reader, such as {@code head}, had seen enough. */
    private static final int BROKEN_PIPE = 141;

    /** What whoever gave the line says of it. */
    public enum Offer {
        NONE,
        /** It is a check, so an exit code that no call accounts for is the last one's. */
        CHECK,
        /** It is a check of just the kind that its calls have, whatever they print. */
        CHECK_AS_CALLED
    }

    /** What became of one call. {@code tools} are the runners whose own lines were read. */
    public record Result(Call call, boolean isBuild, Outcome outcome, Reach reach, List<String> tools) {
        public Result with(Outcome other) {
            Reach same =
                    new Reach(reach.spellings(), reach.starts(), reach.alsoStarts(), reach.assumed(), other.result());
            return new Result(call, isBuild, other, same, tools);
        }
    }

    private final List<Command> commands;
    private final List<Call> calls;
    private final Reaches reaches;
    private final Console console;
    private View kept = View.WHOLE;
    private boolean interrupted;

    /** {@code commands} are all those of the line, and of any later one that shows its log. */
    public Execution(Catalog catalog, List<Command> commands, List<Call> calls) {
        this.commands = commands;
        this.calls = calls;
        this.reaches = new Reaches(new Calls(catalog));
        Set<String> called = calls.stream()
                .flatMap(call -> Stream.ofNullable(call.runner()))
                .map(Runner::printer)
                .collect(Collectors.toSet());
        this.console = new Console(catalog, called, calls.stream().anyMatch(Call::startsOthers));
    }

    public void read(String line) {
        console.read(line);
    }

    /** Notes that lines were dropped, so that no more than this is left. */
    public void lost(View left) {
        kept = kept.and(left);
    }

    public void interrupt() {
        interrupted = true;
    }

    /** A result for each call that is, or turned out to be, a check. */
    public List<Result> finish(@Nullable Integer lineCode, Offer offer) {
        boolean declared = offer != Offer.NONE;
        List<Share> blank = calls.stream()
                .map(call -> new Share(call, offer == Offer.CHECK_AS_CALLED))
                .toList();
        boolean stopped = interrupted || (lineCode != null && (lineCode < 0 || STOPPED.contains(lineCode)));
        Integer code = lineCode != null && lineCode == BROKEN_PIPE ? null : lineCode;
        List<Share> shares = new Dealer(blank, reaches, printsOldLog(true), printsOldLog(false))
                .deal(console).stream()
                        .filter(share -> share.role() != Call.Role.UNKNOWN)
                        .toList();
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < shares.size(); i++) {
            Share share = shares.get(i);
            Plumbing plumbing = share.call.command().plumbing();
            boolean laterBegan = shares.stream().skip(i + 1L).anyMatch(Share::showsAnything);
            boolean afterRed = results.stream()
                    .anyMatch(result ->
                            result.outcome().isRed() || result.outcome().end() == RunEnd.NOT_FOUND);
            boolean mayNotBegin = plumbing.conditional()
                    && !share.showsAnything()
                    && (code == null || code != 0 || !plumbing.successShows());
            Integer own =
                    laterBegan && plumbing.successShows() ? Integer.valueOf(0) : ownCode(code, plumbing, mayNotBegin);
            RunEnd ifSilent = !mayNotBegin
                    ? null
                    : afterRed ? RunEnd.NOT_STARTED : code != null && code != 0 ? RunEnd.UNSEEN : null;
            Evidence evidence = evidence(share, own, false, ifSilent);
            // A signal ends the command that is running: not one that had its result, nor one that had not begun.
            boolean cutDown = stopped
                    && !laterBegan
                    && !(mayNotBegin && afterRed)
                    && (own != null || declared || !evidence.summary().hasResult());
            Result result = result(cutDown ? evidence(share, own, true, null) : evidence);
            boolean unexplained = declared && i == shares.size() - 1 && !afterRed && code != null && code != 0;
            results.add(
                    unexplained && result.outcome().result() == Reach.Result.PASSED
                            ? result(evidence(share, code, false, null))
                            : result);
        }
        return results;
    }

    private static @Nullable Integer ownCode(@Nullable Integer code, Plumbing plumbing, boolean mayNotBegin) {
        return code != null && (code == 0 ? plumbing.successShows() : plumbing.failureShows() && !mayNotBegin)
                ? code
                : null;
    }

    private Evidence evidence(Share share, @Nullable Integer code, boolean cutDown, @Nullable RunEnd ifSilent) {
        Summary summary =
                new Summary(share.tallies, share.role() == Call.Role.BUILD ? Runner.Kind.BUILD : Runner.Kind.TESTS);
        return new Evidence(
                share,
                summary,
                view(share, summary),
                code,
                cutDown,
                ifSilent,
                console.complaints(),
                console.lines() == 0);
    }

    private Result result(Evidence evidence) {
        Share share = evidence.share();
        Summary summary = evidence.summary();
        boolean isBuild = share.role() == Call.Role.BUILD;
        Outcome outcome = isBuild ? BuildOutcome.of(evidence) : TestOutcome.of(evidence);
        Selection refined = share.call.selection().without(summary.unknownTargets());
        if (outcome.isRed() && evidence.view().compareTo(View.END) <= 0) {
            refined = refined.asListed(summary.parts(false));
        }
        // make's echo looks like any text, so a runner counts as started only if its output agrees or is cut.
        List<Call> started = share.started.stream()
                .filter(inner -> inner.role() != Call.Role.TESTS
                        || inner.startsOthers()
                        || summary.isSilent()
                        || evidence.view() != View.WHOLE
                        || summary.runners().stream()
                                .anyMatch(shown -> shown.name()
                                        .equals(Objects.requireNonNull(inner.runner())
                                                .printer())))
                .toList();
        Reach.Result went = outcome.result();
        if (isBuild && went == Reach.Result.PASSED) {
            went = evidence.onlyCompiles() ? Reach.Result.COMPILED : Reach.Result.CLEAN;
        }
        Reach reach = reaches.of(share.call, started, isBuild ? List.of() : summary.runners(), refined, went);
        return new Result(
                share.call,
                isBuild,
                outcome,
                reach,
                summary.runners().stream().map(Runner::name).toList());
    }

    private View view(Share share, Summary summary) {
        Plumbing plumbing = share.call.command().plumbing();
        String log = plumbing.log();
        for (Command command : commands) {
            if (log != null && Bystanders.filesShownBy(command).contains(log)) {
                plumbing = plumbing.shownBy(command);
                break;
            }
        }
        if (plumbing.log() != null || plumbing.background()) {
            return View.SOME;
        }
        List<String> failingLines = summary.runners().stream()
                .map(runner -> runner.printing().failingLine())
                .toList();
        View view =
                View.through(plumbing.filters(), console.lines(), failingLines).and(kept);
        // Hosts trim blank lines, so few lines behind `tail` do not prove that the start is there.
        boolean startLost = plumbing.filters().stream().anyMatch(filter -> filter.contains("tail"))
                && share.call.does(Usage.Purpose.KEEPS_GOING)
                && summary.says(Meaning.TOTALS)
                && !summary.says(Meaning.START);
        return startLost ? view.and(View.END) : view;
    }

    /** Whether a stored log that is none of this line's may be printed before its first call, or else after that. */
    private boolean printsOldLog(boolean before) {
        Set<String> logs =
                commands.stream().flatMap(command -> command.writes().stream()).collect(Collectors.toSet());
        int first =
                calls.isEmpty() ? 0 : Math.max(0, commands.indexOf(calls.get(0).command()));
        return (before ? commands.subList(0, first) : commands.subList(first, commands.size()))
                .stream()
                        .anyMatch(command -> Bystanders.mayPrintOldLog(command)
                                && Collections.disjoint(Bystanders.filesShownBy(command), logs));
    }
}
