package dev.gatewright.cli.run;

import dev.gatewright.cli.inputs.PurposeName;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Purpose;
import dev.gatewright.project.Run;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which the user says what a run is. */
final class LabelOptions {
    enum Kind {
        TEST,
        BUILD
    }

    @Option(
            names = "--as",
            paramLabel = "KIND",
            description =
                    "test, or build for a compiler or linter. Default: what the command is known as, or else test.")
    @Nullable
    Kind kind;

    @Option(names = "--suite", paramLabel = "NAME", description = "The suite that is run. Default: default.")
    @Nullable
    String suite;

    @Option(
            names = "--purpose",
            paramLabel = "PURPOSE",
            description = "declared, baseline, clean_clone or revert_check. Default: declared.")
    @Nullable
    String purpose;

    @Option(
            names = "--scope",
            paramLabel = "FILTER",
            description = "A filter that narrows the run, in place of those read from the command. '' is none.")
    @Nullable
    List<String> scope;

    @Option(
            names = "--drive",
            paramLabel = "NAME",
            description = "The series that a build is part of. Default: default.")
    @Nullable
    String drive;

    private boolean isBuild() {
        return kind == Kind.BUILD;
    }

    /** Refuses what would have no effect, before anything runs. */
    void check() {
        if (isBuild() && (suite != null || purpose != null || scope != null)) {
            throw new InputException("", "a build has no --suite, --purpose or --scope", "name it with --drive");
        }
        if (!isBuild() && drive != null) {
            throw new InputException("", "a test run has no --drive", "add `--as build`, or name it with --suite");
        }
        purpose();
    }

    void applyTo(Run run) {
        if (isBuild()) {
            run.asBuild(Objects.requireNonNullElse(drive, "default"));
            return;
        }
        if (kind != null) {
            run.asTests();
        }
        if (purpose != null) {
            run.purpose(purpose());
        }
        if (suite != null) {
            run.suite(suite);
        }
        if (scope != null) {
            run.scope(scope.stream().filter(entry -> !entry.isEmpty()).toList());
        }
    }

    private Purpose purpose() {
        return purpose == null ? Purpose.DECLARED : PurposeName.of(purpose);
    }
}
