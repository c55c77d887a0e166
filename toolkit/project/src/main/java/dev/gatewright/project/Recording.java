package dev.gatewright.project;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.CommandRun.Kind;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.adapters.reports.builds.BuildErrors;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what one command line did into its facts. */
final class Recording {
    /** The exit code recorded for a run that never gave one. */
    static final int NO_EXIT_CODE = -1;

    private final CommandLine line;
    private final CommandOutput output;
    private final Labels labels;
    private final @Nullable ReportWatch reports;
    private final Project project;
    private final Path log;
    private final Instant startedAt = Instant.now();
    private volatile @Nullable InputException unreadable;

    /** {@code reports} is null unless the user named some. */
    Recording(Project project, List<String> command, Labels labels, @Nullable ReportWatch reports, Path log) {
        Folder folder = Folder.top(project.root().toAbsolutePath().normalize().toString())
                .enter(project.caller().workingFolder().toAbsolutePath().toString());
        CommandLine typed = project.commands()
                .parse(Commands.quote(command), folder, project.caller().environment());
        // A report or a scope that the user names speaks for the whole line.
        this.line = reports == null && labels.scope() == null
                ? typed.declared(labels.kind())
                : typed.declaredAsOne(Objects.requireNonNullElse(labels.kind(), Kind.TESTS));
        this.output = line.watch();
        this.labels = labels;
        this.reports = reports;
        this.project = project;
        this.log = log;
    }

    boolean namesTests() {
        return line.namesTests();
    }

    /** Takes a line of the command's output, from any thread. */
    void line(String printed) {
        try {
            if (unreadable == null) {
                output.line(printed);
            }
        } catch (InputException slowPattern) {
            unreadable = slowPattern;
        }
    }

    /** The facts of a command that ran to its end, or could not start. */
    List<Fact> finished(int exitCode, String revision) {
        List<Fact> earlier = EarlierRuns.in(project.journal(), project.caller());
        List<CommandRun> runs = output.finish(exitCode).stream()
                .map(run -> complete(run).withIdsOf(earlier))
                .toList();
        List<Fact> facts = new ArrayList<>(facts(runs, revision, Instant.now()));
        try {
            facts.addAll(Selections.of(
                            Stream.concat(earlier.stream(), facts.stream()).toList())
                    .containments());
        } catch (InputException tooMany) {
            project.caller().warn(tooMany.problems().get(0).toString());
        }
        return facts;
    }

    /** Failures, whatever the output has shown so far. They name no test, since a part could pass for the baseline's. */
    List<Fact> interrupted(int exitCode, String revision, @Nullable Instant endedAt) {
        CommandOutput nothing = line.watch();
        nothing.interrupted();
        return facts(nothing.finish(exitCode == 0 ? NO_EXIT_CODE : exitCode), revision, endedAt);
    }

    private CommandRun complete(CommandRun run) {
        InputException fault = unreadable;
        try {
            if (fault == null) {
                return run.kind() == Kind.BUILD ? completeBuild(run) : reports == null ? run : reports.complete(run);
            }
        } catch (InputException damaged) {
            fault = damaged;
        }
        String problem = fault.problems().get(0).toString();
        project.caller().warn(problem + ". The run counts as failed");
        return run.failing(problem);
    }

    private CommandRun completeBuild(CommandRun run) {
        List<Input> written = reports == null
                ? List.of()
                : reports.written().stream().map(Input::of).toList();
        CommandRun complete = BuildErrors.complete(run, Input.of(log), written);
        return reports != null && written.isEmpty() && complete.errors().isEmpty()
                ? complete.failing("the command wrote none of the reports that were named")
                : complete;
    }

    private List<Fact> facts(List<CommandRun> runs, String revision, @Nullable Instant endedAt) {
        boolean asTests = labels.kind() == Kind.TESTS && runs.stream().allMatch(run -> run.kind() == Kind.BUILD);
        String ref = project.refTo(log);
        return runs.stream()
                .<Fact>map(run -> run.kind() == Kind.BUILD && !asTests
                        ? labels.onBuild(run)
                                .revision(revision)
                                .startedAt(startedAt)
                                .endedAt(endedAt)
                                .ref(ref)
                                .build()
                        : labels.onTests(run)
                                .revision(revision)
                                .startedAt(startedAt)
                                .endedAt(endedAt)
                                .ref(ref)
                                .build())
                .toList();
    }
}
