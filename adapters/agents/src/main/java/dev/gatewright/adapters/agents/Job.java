package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A command line that may run checks. Its outcome may arrive later than its call: as news, or in a log that is read. */
final class Job {
    private final CommandLine line;
    private final Instant startedAt;
    private final Map<Integer, CommandRun> runs = new HashMap<>();
    private Instant endedAt;
    private @Nullable Integer exitCode;
    private boolean awaited;

    Job(CommandLine line, Output output, List<CommandRun> runs, Instant at) {
        this.line = line;
        this.startedAt = at;
        this.endedAt = at;
        this.exitCode = output.exitCode();
        runs.forEach(run -> this.runs.put(run.position(), run));
    }

    Optional<CommandRun> runAt(int position) {
        return Optional.ofNullable(runs.get(position));
    }

    boolean namesTests() {
        return line.namesTests();
    }

    Instant startedAt() {
        return startedAt;
    }

    Instant endedAt() {
        return endedAt;
    }

    /** Whether it runs in the background, and its end is still expected in this turn. */
    boolean isAwaited() {
        return awaited;
    }

    void await(boolean expected) {
        awaited = expected;
    }

    /** Takes more of its output, or its exit code. */
    void learn(Output output, Instant at) {
        exitCode = output.exitCode() == null ? exitCode : output.exitCode();
        keepBest(new Output(output.text(), exitCode, output.ended(), output.interrupted()).runsOf(line), at);
    }

    /** Takes what a later command showed of the file that its output went to. */
    void learn(CommandLine viewer, String shown, Instant at) {
        // Without an exit code, the file may still be growing.
        keepBest(
                new Output(shown, exitCode, !line.logs().isEmpty() && exitCode != null).runsOf(line.shownBy(viewer)),
                at);
    }

    /** A later look may show less, and never takes back a failure that the runner printed. */
    private void keepBest(List<CommandRun> later, Instant at) {
        if (awaited && runs.values().stream().noneMatch(CommandRun::hasOutcome)) {
            endedAt = at;
        }
        later.forEach(
                run -> runs.merge(run.position(), run, (known, next) -> weight(next) >= weight(known) ? next : known));
    }

    private static int weight(CommandRun run) {
        if (!run.hasOutcome()) {
            return 0;
        }
        return run.runners().isEmpty() ? 1 : run.showsFailure() ? 3 : 2;
    }
}
