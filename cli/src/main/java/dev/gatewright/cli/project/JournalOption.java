package dev.gatewright.cli.project;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of the commands that append. */
public final class JournalOption {
    @Option(names = "--journal", paramLabel = "FILE", description = "Default: .gatewright/journal.jsonl.")
    @Nullable
    Path journal;

    /** The named journal, or else the project's own, whose folder is then made. */
    public Path toAppendTo(Project project) {
        if (journal != null) {
            return journal;
        }
        project.makeFolder();
        return project.journal();
    }
}
