package dev.gatewright.cli;

import static java.util.Map.entry;

import dev.gatewright.cli.audit.DecisionsCommand;
import dev.gatewright.cli.audit.ReplayCommand;
import dev.gatewright.cli.check.CheckCommand;
import dev.gatewright.cli.check.FactsCommand;
import dev.gatewright.cli.check.VerifyCommand;
import dev.gatewright.cli.explain.ExplainCommand;
import dev.gatewright.cli.hooks.DoctorCommand;
import dev.gatewright.cli.hooks.HookCommand;
import dev.gatewright.cli.hooks.InitCommand;
import dev.gatewright.cli.hooks.LastStopCommand;
import dev.gatewright.cli.journal.ApproveCommand;
import dev.gatewright.cli.journal.PruneCommand;
import dev.gatewright.cli.journal.RecordCommand;
import dev.gatewright.cli.journal.StartCommand;
import dev.gatewright.cli.journal.WaiveCommand;
import dev.gatewright.cli.listing.DiffCommand;
import dev.gatewright.cli.listing.ListCommand;
import dev.gatewright.cli.resident.ResidentStatusCommand;
import dev.gatewright.cli.resident.StartResidentCommand;
import dev.gatewright.cli.resident.StopResidentCommand;
import dev.gatewright.cli.rules.ArchiveCommand;
import dev.gatewright.cli.rules.CheckRulesCommand;
import dev.gatewright.cli.rules.ExportCommand;
import dev.gatewright.cli.rules.MutateCommand;
import dev.gatewright.cli.rules.NewCommand;
import dev.gatewright.cli.rules.TestCommand;
import dev.gatewright.cli.rules.UpgradeCommand;
import dev.gatewright.cli.run.RunCommand;
import dev.gatewright.cli.run.RunnersCommand;
import dev.gatewright.cli.schema.SchemaCommand;
import dev.gatewright.cli.serve.ServeCommand;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.text.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The list of commands, and the parser for them. */
public final class Commands {
    /** In the order of {@code --help}. A group comes before its commands. */
    private static final List<Map.Entry<String, Class<?>>> ALL = List.of(
            entry("check", CheckCommand.class),
            entry("run", RunCommand.class),
            entry("start", StartCommand.class),
            entry("verify", VerifyCommand.class),
            entry("facts", FactsCommand.class),
            entry("record", RecordCommand.class),
            entry("waive", WaiveCommand.class),
            entry("approve", ApproveCommand.class),
            entry("prune", PruneCommand.class),
            entry("runners", RunnersCommand.class),
            entry("completion", CompletionCommand.class),
            entry("serve", ServeCommand.class),
            entry("resident", ResidentGroup.class),
            entry("resident start", StartResidentCommand.class),
            entry("resident stop", StopResidentCommand.class),
            entry("resident status", ResidentStatusCommand.class),
            entry("hook", HookCommand.class),
            entry("last-stop", LastStopCommand.class),
            entry("init", InitCommand.class),
            entry("doctor", DoctorCommand.class),
            // For those who maintain the rules.
            entry("explain", ExplainCommand.class),
            entry("schema", SchemaCommand.class),
            entry("decisions", DecisionsCommand.class),
            entry("replay", ReplayCommand.class),
            entry("rules", RulesGroup.class),
            entry("rules export", ExportCommand.class),
            entry("rules new", NewCommand.class),
            entry("rules check", CheckRulesCommand.class),
            entry("rules test", TestCommand.class),
            entry("rules mutate", MutateCommand.class),
            entry("rules upgrade", UpgradeCommand.class),
            entry("rules archive", ArchiveCommand.class),
            entry("rules list", ListCommand.class),
            entry("rules diff", DiffCommand.class));

    private Commands() {}

    /** The whole tree. */
    public static CommandLine all(Terminal terminal) {
        return toParse(terminal, List.of());
    }

    /** Only the branch that the arguments name, since picocli takes milliseconds to inspect each command. */
    static CommandLine toParse(Terminal terminal, List<String> arguments) {
        Factory factory = new Factory(terminal);
        CommandLine root = new CommandLine(new RootGroup(), factory);
        String called = called(arguments);
        for (Map.Entry<String, Class<?>> command : ALL) {
            String name = command.getKey();
            if (called.isEmpty() || (name + " ").startsWith(called + " ") || called.startsWith(name + " ")) {
                int space = name.indexOf(' ');
                CommandSpec parent = root.getCommandSpec();
                if (space > 0) {
                    CommandLine group = parent.subcommands().get(name.substring(0, space));
                    parent = Objects.requireNonNull(group).getCommandSpec();
                }
                parent.addSubcommand(name.substring(space + 1), new CommandLine(command.getValue(), factory));
            }
        }
        return root.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setUsageHelpWidth(100)
                .registerConverter(Path.class, terminal::path);
    }

    /** The command or option that an unknown word is most likely a slip for. */
    static Optional<String> nearest(UnmatchedArgumentException unmatched) {
        CommandSpec command = unmatched.getCommandLine().getCommandSpec();
        List<String> known = new ArrayList<>(command.subcommands().keySet());
        known.addAll(command.optionsMap().keySet());
        return unmatched.getUnmatched().stream().findFirst().flatMap(word -> Spelling.nearest(word, known));
    }

    private static String called(List<String> arguments) {
        for (int words = Math.min(2, arguments.size()); words > 0; words--) {
            String name = String.join(" ", arguments.subList(0, words));
            for (Map.Entry<String, Class<?>> command : ALL) {
                if (command.getKey().equals(name)) {
                    return name;
                }
            }
        }
        return "";
    }

    /** Hands the terminal to each command and mixin whose constructor asks for it. */
    private record Factory(Terminal terminal) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            for (var constructor : type.getDeclaredConstructors()) {
                if (List.of(constructor.getParameterTypes()).equals(List.of(Terminal.class))) {
                    constructor.setAccessible(true);
                    return type.cast(constructor.newInstance(terminal));
                }
            }
            return CommandLine.defaultFactory().create(type);
        }
    }
}
