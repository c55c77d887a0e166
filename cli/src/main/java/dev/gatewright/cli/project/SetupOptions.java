package dev.gatewright.cli.project;

import dev.gatewright.Gates;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.project.Config;
import dev.gatewright.project.Project;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command that judges with rules. Flags win over the config file. */
public final class SetupOptions extends PackOptions {
    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A setting, as a JSON value or plain text.")
    List<String> settings = new ArrayList<>();

    @Option(names = "--require", paramLabel = "GATE", split = ",", description = "Block if this gate does not apply.")
    List<String> required = new ArrayList<>();

    @Option(
            names = "--expect-rules",
            paramLabel = "DIGEST",
            description = "Refuse rules and settings that have another digest.")
    @Nullable
    String expectedDigest;

    @Option(
            names = "--deadline",
            paramLabel = "TIME",
            description = "The longest that one verdict may take, such as 500ms, 30s or 2m. Default: 1m.")
    @Nullable
    String deadline;

    public SetupOptions(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Gates.Builder gates(Project project) {
        Gates.Builder gates = super.gates(project);
        required.forEach(gate -> gates.require(gate, "--require"));
        if (expectedDigest != null) {
            gates.expectRules(expectedDigest);
        }
        if (deadline != null) {
            gates.deadline(Durations.parse("--deadline", deadline));
        }
        return gates;
    }

    @Override
    public Gates.Builder stopGates(Project project) {
        if (expectedDigest != null && !stopPack) {
            project.config().requireNothingForStopPack();
        }
        Gates.Builder gates = super.stopGates(project);
        settings.stream().filter(Config::isStopSetting).forEach(setting -> set(gates, setting));
        return gates;
    }

    @Override
    Gates.Builder ordinaryGates(Project project) {
        Gates.Builder gates = super.ordinaryGates(project);
        settings.stream().filter(setting -> !Config.isStopSetting(setting)).forEach(setting -> set(gates, setting));
        return gates;
    }

    /** Makes the choice of one {@code --set NAME=VALUE}. */
    public static void set(Gates.Builder gates, String setting) {
        int equals = setting.indexOf('=');
        if (equals <= 0) {
            throw new InputException(
                    "--set", Spelling.quote(setting) + " is not a name and a value", "write NAME=VALUE");
        }
        gates.set(setting.substring(0, equals).strip(), value(setting.substring(equals + 1)), "--set");
    }

    private static @Nullable Object value(String text) {
        try {
            return Documents.json("--set", 1, text).plain();
        } catch (InputException notJson) {
            return text;
        }
    }
}
