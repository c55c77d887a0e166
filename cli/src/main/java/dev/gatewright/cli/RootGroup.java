package dev.gatewright.cli;

import dev.gatewright.Gates;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "gatewright",
        description = "Decides whether an AI agent's \"done\" may be believed.",
        footer = "%nExit codes: 0 allow, 1 could not decide, 2 block, 3 escalate, 4 wait.",
        versionProvider = RootGroup.Release.class)
final class RootGroup extends Group {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    static final class Release implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"gatewright " + Gates.version()};
        }
    }
}
