package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A command line that was given. Its outcome may arrive later than its call: as news, or in a log that is read. */
final class Job {
    /**
     * What was known of it at one time.
     *
     * @param runs its checks, by their position on the line
     */
    record State(
            Map<Integer, CommandRun> runs,
            Instant endedAt,
            @Nullable Integer exitCode) {
        boolean showsOutcome() {
            return !runs.isEmpty() && runs.values().stream().allMatch(CommandRun::hasOutcome);
        }
    }

    private final CommandLine line;
    private final Instant startedAt;
    private final State first;
    private State state;
    private boolean running;

    Job(CommandLine line, Output output, Instant startedAt, Instant endedAt) {
        this.line = line;
        this.startedAt = startedAt;
        first = new State(best(Map.of(), runsIn(output, line)), endedAt, output.exitCode());
        state = first;
    }

    CommandLine line() {
        return line;
    }

    Instant startedAt() {
        return startedAt;
    }

    /** As it was when its call came back. */
    State first() {
        return first;
    }

    /** Says whether it runs in the background, so that news of it moves its end. */
    void running(boolean inBackground) {
        running = inBackground;
    }

    /** Takes more of its output, or its exit code. */
    State learn(Output output, Instant at) {
        Integer exitCode = output.exitCode() == null ? state.exitCode() : output.exitCode();
        Output known = new Output(output.text(), exitCode, output.ended(), output.interrupted());
        return learn(runsIn(known, line), exitCode, at);
    }

    /** Takes what a later command showed of the file that its output went to. */
    State learn(CommandLine viewer, String shown, Instant at) {
        Integer exitCode = state.exitCode();
        // Without an exit code, the file may still be growing.
        Output output = new Output(shown, exitCode, !line.logs().isEmpty() && exitCode != null);
        return learn(runsIn(output, line.shownBy(viewer)), exitCode, at);
    }

    private State learn(List<CommandRun> later, @Nullable Integer exitCode, Instant at) {
        boolean undecided = running && state.runs().values().stream().noneMatch(CommandRun::hasOutcome);
        state = new State(best(state.runs(), later), undecided ? at : state.endedAt(), exitCode);
        return state;
    }

    private static List<CommandRun> runsIn(Output output, CommandLine line) {
        return line.mayRunChecks() ? output.runsOf(line) : List.of();
    }

    /** A later look may show less, and never takes back a failure that the runner printed. */
    private static Map<Integer, CommandRun> best(Map<Integer, CommandRun> earlier, List<CommandRun> later) {
        Map<Integer, CommandRun> runs = new HashMap<>(earlier);
        later.forEach(
                run -> runs.merge(run.position(), run, (known, next) -> weight(next) >= weight(known) ? next : known));
        return runs;
    }

    private static int weight(CommandRun run) {
        if (!run.hasOutcome()) {
            return 0;
        }
        return run.runners().isEmpty() ? 1 : run.showsFailure() ? 3 : 2;
    }
}
