package dev.gatewright.project;

import dev.gatewright.adapters.reports.builds.BuildErrors;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A compiler or linter as a {@code build_cycle}.
 *
 * @param reports null unless the user named some
 * @param labels adds what the user said of the run, and its {@code ref}
 */
record BuildRecording(Path log, @Nullable ReportWatch reports, UnaryOperator<BuildCycle.Builder> labels)
        implements Recording {

    @Override
    public void line(String line) {
        // The whole log is read at the end, since it may be one JSON document.
    }

    @Override
    public Fact finished(int exitCode, String revision) {
        List<Input> written = reports == null
                ? List.of()
                : reports.written().stream().map(Input::of).toList();
        List<BuildError> errors = BuildErrors.of(exitCode, Input.of(log), written);
        if (errors.isEmpty() && reports != null && written.isEmpty()) {
            return cycle(error("tool-failed", "the command wrote none of the reports that were named"), revision);
        }
        return cycle(errors, revision);
    }

    @Override
    public Fact interrupted(int exitCode, String revision) {
        return cycle(error("interrupted", "the build was interrupted"), revision);
    }

    @Override
    public String summary(Fact fact) {
        int errors = fact.toMap().get("errors") instanceof List<?> list ? list.size() : 0;
        return "a build (" + errors + (errors == 1 ? " error)" : " errors)");
    }

    private static List<BuildError> error(String key, String message) {
        return List.of(BuildError.builder().key(key).message(message).build());
    }

    private Fact cycle(List<BuildError> errors, String revision) {
        return labels.apply(BuildCycle.builder())
                .errors(errors)
                .revision(revision)
                .build();
    }
}
