package dev.gatewright.cli.audit;

import dev.gatewright.audit.records.Replay;
import dev.gatewright.audit.records.ReplayReport;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Judge recorded decisions again: to verify them, or to see which an edit flips.",
        footer = "%nExits 0 if none differs, 2 if one does, and 1 if one cannot be judged. No config file is read.")
public final class ReplayCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder that --record wrote, or one record in it.")
    Path records = Path.of("");

    @Option(names = "--verify", description = "Prove that each verdict follows from its own facts, rules and settings.")
    boolean verify;

    @Option(names = "--rules", paramLabel = "DIR", description = "A whole pack, in place of each record's own.")
    @Nullable
    Path rules;

    @Option(names = "--add-rules", paramLabel = "DIR", description = "More gates, each in place of any of the same id.")
    List<Path> addedRules = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A setting, over those that were recorded.")
    List<String> settings = new ArrayList<>();

    @Option(names = "--require", paramLabel = "GATE", split = ",", description = "One more gate that must apply.")
    List<String> required = new ArrayList<>();

    @Option(
            names = "--stop-pack",
            description = "In a hook's records, try the edit on the stop pack, and not on the gates.")
    boolean stopPack;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    Format format = Format.TEXT;

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Replay replay = edited();
        ReplayReport report;
        try (Progress progress = terminal.progress("Replaying", replay.size())) {
            report = replay.run(progress::advance);
        }
        report.droppedSettings()
                .forEach(name -> terminal.warn(
                        "the recorded setting `" + name + "` is not in the edited pack, and was left out"));
        if (format == Format.JSON) {
            terminal.out().print(report.toJson() + "\n");
        } else {
            report.problems().forEach(problem -> terminal.error(problem.toString()));
            terminal.out().print(report.toText(terminal.view()));
        }
        if (!report.problems().isEmpty()) {
            return ExitCode.UNDECIDED;
        }
        return report.isClean() ? ExitCode.OK : ExitCode.FAILED;
    }

    private Replay edited() {
        boolean hasEdit = rules != null || !addedRules.isEmpty() || !settings.isEmpty() || !required.isEmpty();
        if (verify && hasEdit) {
            throw new InputException(
                    "--verify", "it judges each record by its own rules, but an edit is given", "leave one out");
        }
        if (!verify && !hasEdit) {
            throw new InputException(
                    "", "there is no edit to try", "give --rules, --add-rules, --set or --require, or else --verify");
        }
        Replay replay = Replay.of(records);
        if (hasEdit) {
            replay.preferring("agent-stop", stopPack);
        }
        if (rules != null) {
            replay.rules(rules);
        }
        addedRules.forEach(replay::addRules);
        settings.forEach(setting -> replay.choose(gates -> SetupOptions.set(gates, setting)));
        required.forEach(gate -> replay.choose(gates -> gates.require(gate, "--require")));
        return replay;
    }
}
