package dev.gatewright.cli.journal;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.BaseOption;
import dev.gatewright.cli.project.JournalOption;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "approve", description = "Accept protected files as they are now. Another edit needs another approval.")
public final class ApproveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A file, or a folder for its changed files.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why it is acceptable.")
    @Nullable
    String reason;

    @Option(names = "--by", paramLabel = "NAME", description = "Who answers for it. Default: your user name.")
    @Nullable
    String by;

    @Mixin
    BaseOption base;

    @Mixin
    JournalOption journal;

    @Mixin
    ProjectOptions options;

    ApproveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String person = by != null ? by.strip() : terminal.variable("USER").orElse(System.getProperty("user.name"));
        base.chooseIn(journal.chooseIn(options.finder()))
                .find()
                .approve(paths, person, reason)
                .forEach(path -> terminal.note("approved " + path + " as it is now"));
        return ExitCode.OK;
    }
}
