package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.reports.internal.runs.Run;
import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.summaries.Summary;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command line that runs tests. Its outcome may arrive later than its call: as news, or in a log that is read. */
final class Job {
    private final List<Command> commands;
    private List<Run> runs;
    private @Nullable Integer exitCode;

    Job(List<Command> commands, Output output) {
        this.commands = commands;
        this.runs = output.runsOf(commands);
        this.exitCode = output.exitCode();
    }

    /** A run for each test command on the line. */
    List<Run> runs() {
        return runs;
    }

    /** Takes more of its output, or its exit code. */
    void learn(Output output) {
        exitCode = output.exitCode() == null ? exitCode : output.exitCode();
        keepBest(new Output(output.text(), exitCode, output.ended()).runsOf(commands));
    }

    /** Takes what a later command showed of the file that its output went to. */
    void learn(Command viewer, String shown) {
        List<Command> both = Stream.concat(commands.stream(), Stream.of(viewer)).toList();
        // Without an exit code, the file may still be growing.
        boolean redirected =
                commands.stream().anyMatch(command -> command.plumbing().log() != null);
        keepBest(new Output(shown, exitCode, redirected && exitCode != null).runsOf(both));
    }

    /** A later look may show less, and never takes back a failure that the runner printed. */
    private void keepBest(List<Run> later) {
        runs = IntStream.range(0, runs.size())
                .mapToObj(i -> weight(later.get(i)) >= weight(runs.get(i)) ? later.get(i) : runs.get(i))
                .toList();
    }

    private static int weight(Run run) {
        if (run.summary().failed() > 0) {
            return 3;
        }
        if (run.result() == Run.Result.UNKNOWN) {
            return 0;
        }
        return run.summary().state() == Summary.State.SILENT ? 1 : 2;
    }
}
