package dev.gatewright.cli.project;

import dev.gatewright.project.ProjectFinder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of the commands that append. */
public final class JournalOption {
    @Option(names = "--journal", paramLabel = "FILE", description = "Default: .gatewright/journal.jsonl.")
    @Nullable
    Path journal;

    public ProjectFinder chooseIn(ProjectFinder finder) {
        return journal == null ? finder : finder.journal(journal);
    }
}
