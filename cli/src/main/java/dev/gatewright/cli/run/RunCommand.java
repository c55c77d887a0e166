package dev.gatewright.cli.run;

import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.adapters.reports.commands.TestWatch;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.PendingRun;
import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Run a test or build command, and record what it did in the journal.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nIt exits with the command's code. Ask `gatewright check` for the verdict.")
public final class RunCommand implements Callable<Integer> {
    private static final int MAX_FILES_NAMED = 3;

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The program and its arguments.")
    List<String> command = new ArrayList<>();

    @Option(
            names = "--report",
            paramLabel = "GLOB",
            description = "Reports that the command writes: JUnit XML or TAP, or for a build SARIF or ESLint's JSON.")
    List<String> reportGlobs = new ArrayList<>();

    @Mixin
    Labels labels;

    @Mixin
    JournalOption journalOption;

    @Mixin
    ProjectOptions projectOptions;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Whatever follows the program is its own, with or without {@code --}. */
    @Spec
    void stopAtTheProgram(CommandSpec spec) {
        spec.parser().stopAtPositional(true);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        labels.check();
        Project project = projectOptions.project();
        Path journal = journalOption.toAppendTo(project);
        project.makeFolder();
        WorkingFolder workspace = project.workspace(project.root(), List.of(journal));
        Snapshot before = workspace.snapshot();
        ReportWatch reports = reportGlobs.isEmpty() ? null : ReportWatch.start(terminal.path(""), reportGlobs);

        try (Log log = Log.createIn(project.root().resolve(Project.LOGS));
                Child child = new Child(command, terminal)) {
            Recording recording = recording(project, log, reports);
            Fact ifKilled = recording.interrupted(Recording.NO_EXIT_CODE, before.revision());
            try (PendingRun pending = PendingRun.begin(journal, ifKilled, terminal)) {
                int exitCode = child.run(log, recording::line);
                log.requireWhole();
                Fact fact = child.wasInterrupted(exitCode)
                        ? ifKilled
                        : recording.finished(exitCode, revision(before, workspace, project, reports));
                // Asked again, since Ctrl-C can end the command before it is noticed here.
                boolean interrupted = child.wasInterrupted(exitCode);
                if (interrupted) {
                    fact = recording.interrupted(exitCode, before.revision());
                }
                pending.finish(fact);
                String what = interrupted ? "an interrupted run as a failure" : recording.summary(fact);
                terminal.note("recorded " + what + " in " + journal);
                return exitCode;
            }
        }
    }

    private Recording recording(Project project, Log log, @Nullable ReportWatch reports) {
        String ref = Project.LOGS + "/" + log.file().getFileName();
        TestWatch watch = TestCommands.of(project.config().commands())
                .watch(command, project.root().toAbsolutePath().normalize(), terminal.folder());
        if (labels.isBuild()) {
            Map<String, String> meta = Map.of("command", watch.commandLine());
            return new BuildRecording(
                    log.file(), reports, cycle -> labels.on(cycle).ref(ref).meta(meta));
        }
        return new TestRecording(watch, reports, run -> labels.on(run).ref(ref), terminal);
    }

    private String revision(Snapshot before, WorkingFolder workspace, Project project, @Nullable ReportWatch reports) {
        List<Path> written = reports == null ? List.of() : reports.written();
        if (reports != null && written.isEmpty()) {
            terminal.warn("the command wrote no report that matches " + String.join(" or ", reportGlobs)
                    + "; check --report");
        }
        TestedRevision tested = TestedRevision.of(before, workspace, project.root(), written);
        List<String> edited = tested.edited();
        if (!edited.isEmpty() && !labels.isBuild()) {
            int named = Math.min(edited.size(), MAX_FILES_NAMED);
            terminal.warn(
                    String.join(", ", edited.subList(0, named))
                            + (named < edited.size() ? " and " + (edited.size() - named) + " more" : "")
                            + " changed during the run, so a pass is already stale; rerun it, and add what the tests write to .gitignore");
        }
        return tested.revision();
    }
}
