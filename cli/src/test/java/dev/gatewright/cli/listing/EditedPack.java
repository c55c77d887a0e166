package dev.gatewright.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The built-in pack with one edit of each kind, in {@code gates}. The tests share it, so that it is compiled once. */
final class EditedPack {
    static final String DROPPED = "a pass that began before the failure had ended does not clear it";
    static final String REPLACED = "a narrower pass leaves the failure standing";
    static final String USER = "a failure stands until a later pass shadows it";

    private EditedPack() {}

    static Cli write(Path folder) throws IOException {
        Cli cli = Cli.in(folder);
        assertThat(cli.run("rules", "export", "gates").exit()).isZero();
        edit(folder, "test-evidence/runs.drl", "filtersOf(failure).containsAll(", "filtersOf(failure).equals(");
        edit(folder, "test-evidence/gate.yaml", "default: 10", "default: 5");
        edit(
                folder,
                "test-evidence/findings.dslr",
                "\"suite-shrank\") @effect(\"block\")",
                "\"suite-shrank\") @effect(\"steer\")");
        edit(
                folder,
                "vocabulary.dsl",
                "= not gates.shadowing.StandingFailure(suite == $suite)",
                "= not gates.shadowing.StandingFailure()");
        return CoverageGate.write(cli)
                .file(
                        "gates/ours/gate.yaml",
                        "format: 2\nextends: shadowing\nsummary: Ours.\ndrop: \"" + DROPPED + "\"\n")
                .file("gates/ours/ours.dslr", """
                        rule "a narrower pass is advice"
                            @replaces("%s")
                            @finding("rerun-too-narrow") @effect("steer") @remedy("Run the rest.")
                        when
                            a failure stands
                            the suite has passed since the failure
                        then
                            report the suite because "only a part passed"
                            cite the failure
                        end
                        """.formatted(REPLACED));
    }

    static void edit(Path folder, String path, String from, String to) throws IOException {
        Path file = folder.resolve("gates").resolve(path);
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }
}
