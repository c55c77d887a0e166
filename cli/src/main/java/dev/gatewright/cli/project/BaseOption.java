package dev.gatewright.cli.project;

import dev.gatewright.project.ProjectFinder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of the commands that can look at a pull request. */
public final class BaseOption {
    @Option(
            names = "--base",
            paramLabel = "REV",
            description =
                    "Take the change since the merge base with this git revision, and the config and gates from there.")
    @Nullable
    String base;

    public boolean isGiven() {
        return base != null;
    }

    public ProjectFinder chooseIn(ProjectFinder finder) {
        return base == null ? finder : finder.base(base);
    }
}
