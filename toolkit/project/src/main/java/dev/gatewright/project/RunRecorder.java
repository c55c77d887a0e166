package dev.gatewright.project;

import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.adapters.reports.commands.TestWatch;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one command, and sees that the journal gets its fact whatever happens meanwhile. */
record RunRecorder(Project project, List<String> command, List<String> reportGlobs, Labels labels) {
    private static final int MAX_FILES_NAMED = 3;

    Run.Result record(Child.Streams streams) throws IOException, InterruptedException {
        Path journal = project.journal();
        project.makeFolder();
        ReportWatch reports = reportGlobs.isEmpty() ? null : ReportWatch.start(caller().workingFolder(), reportGlobs);

        try (TestedFiles files = new TestedFiles(project, labels.purpose() == Purpose.BASELINE);
                Log log = Log.createIn(project.logs());
                Child child = new Child(command, caller(), streams)) {
            Recording recording = recording(log, reports);
            Fact ifKilled = recording.interrupted(Recording.NO_EXIT_CODE, files.revisionBefore());
            try (PendingRun pending = PendingRun.begin(journal, ifKilled, caller())) {
                int exitCode = child.run(log, recording::line);
                log.requireWhole();
                Fact fact = child.wasInterrupted(exitCode)
                        ? ifKilled
                        : recording.finished(exitCode, revision(files, reports));
                // Asked again, since Ctrl-C can end the command before it is noticed here.
                boolean interrupted = child.wasInterrupted(exitCode);
                if (interrupted) {
                    fact = recording.interrupted(exitCode, files.revisionBefore());
                }
                pending.finish(fact);
                String what = interrupted ? "an interrupted run as a failure" : recording.summary(fact);
                caller().note("recorded " + what + " in " + journal);
                return new Run.Result(exitCode, fact);
            }
        }
    }

    private Caller caller() {
        return project.caller();
    }

    private Recording recording(Log log, @Nullable ReportWatch reports) {
        String ref = project.refTo(log.file());
        TestWatch watch = TestCommands.of(project.config().commands())
                .watch(
                        command,
                        project.root().toAbsolutePath().normalize(),
                        caller().workingFolder().toAbsolutePath());
        if (labels.isBuild()) {
            Map<String, String> meta = Map.of("command", watch.commandLine());
            return new BuildRecording(
                    log.file(), reports, cycle -> labels.on(cycle).ref(ref).meta(meta));
        }
        return new TestRecording(watch, reports, run -> labels.on(run).ref(ref), caller());
    }

    private String revision(TestedFiles files, @Nullable ReportWatch reports) {
        List<Path> written = reports == null ? List.of() : reports.written();
        if (reports != null && written.isEmpty()) {
            caller().warn("the command wrote no report that matches " + String.join(" or ", reportGlobs)
                    + "; check --report");
        }
        TestedFiles.Tested tested = files.afterwards(written);
        List<String> edited = tested.edited();
        if (!edited.isEmpty() && !labels.isBuild()) {
            int named = Math.min(edited.size(), MAX_FILES_NAMED);
            caller().warn(
                            String.join(", ", edited.subList(0, named))
                                    + (named < edited.size() ? " and " + (edited.size() - named) + " more" : "")
                                    + " changed during the run, so a pass is already stale; rerun it, and add what the tests write to .gitignore");
        }
        return tested.revision();
    }
}
