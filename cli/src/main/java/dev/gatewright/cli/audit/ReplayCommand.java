package dev.gatewright.cli.audit;

import dev.gatewright.cli.terminal.Progress;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.internal.pack.PackSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of text, json. Default: text.")
    Format format = Format.TEXT;

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        boolean one = Files.isRegularFile(records);
        Retrial retrial = new Retrial(new KeptPacks(one ? records.resolveSibling("") : records), edit());
        ReplayReport report = replay(one ? List.of(records) : recordFiles(), retrial);
        retrial.droppedSettings()
                .forEach(name -> terminal.warn(
                        "the recorded setting `" + name + "` is not in the edited pack, and was left out"));
        if (format == Format.JSON) {
            terminal.out().print(report.json());
        } else {
            report.printText(terminal);
        }
        return report.exitCode();
    }

    private Retrial.Edit edit() {
        PackSource pack = rules == null ? null : PackSource.read(rules);
        Retrial.Edit edit =
                new Retrial.Edit(pack, addedRules.stream().map(PackSource::read).toList(), settings, required);
        if (verify && !edit.isEmpty()) {
            throw new InputException(
                    "--verify", "it judges each record by its own rules, but an edit is given", "leave one out");
        }
        if (!verify && edit.isEmpty()) {
            throw new InputException(
                    "", "there is no edit to try", "give --rules, --add-rules, --set or --require, or else --verify");
        }
        return edit;
    }

    private ReplayReport replay(List<Path> files, Retrial retrial) {
        ReplayReport report = new ReplayReport(verify);
        try (Progress progress = terminal.progress("Replaying", files.size())) {
            for (Path file : files) {
                try {
                    DecisionRecord decision = DecisionRecord.read(file);
                    report.add(file, new Comparison(decision.verdict(), decision.judgedBy(retrial.judgeOf(decision))));
                } catch (GatewrightException fault) {
                    report.addFault(file, fault);
                }
                progress.advance();
            }
        }
        return report;
    }

    /** Oldest first, since a name starts with the time. */
    private List<Path> recordFiles() {
        List<Path> files;
        try (Stream<Path> entries = Files.list(records)) {
            files = entries.filter(DecisionRecord::isNameOfOne).sorted().toList();
        } catch (IOException failure) {
            throw InputException.unreadable(records.toString(), failure);
        }
        if (files.isEmpty()) {
            throw new InputException(
                    records.toString(), "it holds no records", "name the folder that `check --record` wrote");
        }
        return files;
    }
}
