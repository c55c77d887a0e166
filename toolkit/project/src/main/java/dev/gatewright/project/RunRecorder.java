package dev.gatewright.project;

import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one command, and sees that the journal gets its facts whatever happens meanwhile. */
record RunRecorder(Project project, List<String> command, List<String> reportGlobs, Labels labels) {
    private static final int MAX_FILES_NAMED = 3;

    Run.Result record(Child.Streams streams) throws IOException, InterruptedException {
        Path journal = project.journal();
        project.makeFolder();
        ReportWatch reports = reportGlobs.isEmpty() ? null : ReportWatch.start(caller().workingFolder(), reportGlobs);

        TestedFiles files = new TestedFiles(project, labels.purpose() == Purpose.BASELINE);
        try (Log log = Log.createIn(project.logs());
                Child child = new Child(command, caller(), streams)) {
            Recording recording = new Recording(project, command, labels, reports, log.file());
            List<Fact> ifKilled = recording.interrupted(Recording.NO_EXIT_CODE, files.revisionBefore(), null);
            try (PendingRun pending = PendingRun.begin(journal, ifKilled, caller())) {
                int exitCode = child.run(log, recording::line, files.watch());
                log.requireWhole();
                List<Fact> facts = child.wasInterrupted()
                        ? ifKilled
                        : recording.finished(exitCode, revision(files, reports, recording.namesTests()));
                // Asked again, since Ctrl-C can end the command before it is noticed here.
                boolean interrupted = child.wasInterrupted();
                if (interrupted) {
                    facts = recording.interrupted(exitCode, files.revisionBefore(), Instant.now());
                }
                pending.finish(new TestLists(project.logs()).setAside(facts));
                caller().note("recorded " + Recorded.describe(facts) + " in " + journal);
                return new Run.Result(exitCode, facts);
            }
        }
    }

    private Caller caller() {
        return project.caller();
    }

    private String revision(TestedFiles files, @Nullable ReportWatch reports, boolean isTests) {
        List<Path> written = reports == null ? List.of() : reports.written();
        if (reports != null && written.isEmpty()) {
            caller().warn("the command wrote no report that matches " + String.join(" or ", reportGlobs)
                    + "; check --report");
        }
        TestedFiles.Tested tested = files.afterwards(written);
        List<String> edited = tested.edited();
        if (!edited.isEmpty() && isTests) {
            int named = Math.min(edited.size(), MAX_FILES_NAMED);
            caller().warn(
                            String.join(", ", edited.subList(0, named))
                                    + (named < edited.size() ? " and " + (edited.size() - named) + " more" : "")
                                    + " changed during the run, so a pass is already stale; rerun it, and add what the tests write to .gitignore");
        }
        return tested.revision();
    }
}
