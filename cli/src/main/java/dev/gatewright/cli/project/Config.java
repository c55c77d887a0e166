package dev.gatewright.cli.project;

import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.adapters.workspace.RevisionFilter;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code .gatewright/config.yaml} says. */
public final class Config {
    private static final long FORMAT = 1;
    private static final List<String> KEYS = List.of(
            "format", "rules", "add_rules", "settings", "require", "commands", "workspace", "outputs", "stop_rules");

    private final Node yaml;
    private final Path base;
    private final Map<String, String> commands = new LinkedHashMap<>();
    private final List<String> outputs;
    private final List<String> ignored;

    private Config(Node yaml, Path base) {
        checkFormat(yaml.get("format"));
        this.yaml = yaml.only(KEYS);
        this.base = base;
        yaml.get("commands").entries().forEach((wrapper, runs) -> commands.put(wrapper, checkedCommand(runs)));
        outputs = texts(yaml.get("outputs"));
        Node workspace = yaml.get("workspace").only(List.of("ignore"));
        ignored = workspace.has("ignore") ? texts(workspace.get("ignore")) : RevisionFilter.DEFAULT_GLOBS;
    }

    /** That of a project with no config file. */
    public static Config none() {
        return new Config(Documents.json("", 1, "{}"), Path.of(""));
    }

    /** Reads a file whose paths are relative to {@code base}. */
    public static Config read(Path file, Path base) {
        return new Config(Yaml.read(file.toString(), Input.of(file).text()), base);
    }

    /** From each wrapper, such as {@code make test}, to the command line that it runs. */
    public Map<String, String> commands() {
        return commands;
    }

    /** The paths that an agent's work must deliver. */
    public List<String> outputs() {
        return outputs;
    }

    /** Which files are part of the revision. */
    public RevisionFilter filter() {
        return filter(List.of());
    }

    RevisionFilter filter(List<String> alsoIgnored) {
        return RevisionFilter.excluding(
                Stream.concat(ignored.stream(), alsoIgnored.stream()).toList());
    }

    /** Makes this file's choices. A pack that the command line replaces need not exist. */
    void applyTo(Setup setup, boolean packIsReplaced) {
        if (yaml.has("rules") && !packIsReplaced) {
            setup.rules(folder(yaml.get("rules")));
        }
        oneOrMany(yaml.get("add_rules")).forEach(gates -> setup.addRules(folder(gates)));
        oneOrMany(yaml.get("require")).forEach(gate -> setup.require(gate.text(), gate.place()));
        yaml.get("settings").entries().forEach((name, value) -> {
            if (!StopPack.hasSetting(name)) {
                set(setup, name, value);
            }
        });
    }

    /** As {@link #applyTo}, for the pack that answers an agent's stop. */
    void applyToStopPack(Setup setup) {
        if (yaml.has("stop_rules")) {
            setup.rules(folder(yaml.get("stop_rules")));
        }
        yaml.get("settings").entries().forEach((name, value) -> {
            if (StopPack.hasSetting(name)) {
                set(setup, name, value);
            }
        });
    }

    /** The gates' digest does not cover that pack, so a config that changed it would get past an expected digest. */
    void requireNothingForStopPack() {
        String problem = " changes the answer to a stop, and --expect-rules allows the config no such change";
        if (yaml.has("stop_rules")) {
            throw yaml.get("stop_rules").error("`stop_rules`" + problem, "remove it");
        }
        yaml.get("settings").entries().forEach((name, value) -> {
            if (StopPack.hasSetting(name)) {
                throw value.error(Spelling.quote(name) + problem, "give it to the hook's command with --set");
            }
        });
    }

    /** A gate's settings may be written under its id. */
    private static void set(Setup setup, String name, Node value) {
        if (value.isObject()) {
            value.entries().forEach((key, inner) -> set(setup, name + "." + key, inner));
        } else {
            setup.set(name, value.plain(), value.place());
        }
    }

    private Path folder(Node path) {
        boolean isPath = !path.text().isBlank() && path.text().indexOf('\0') < 0;
        if (!isPath || !Files.isDirectory(base.resolve(path.text()))) {
            throw path.error(
                    "there is no folder " + Spelling.quote(path.text()),
                    "give its path from " + base.toAbsolutePath().normalize());
        }
        return base.resolve(path.text()).normalize();
    }

    private static void checkFormat(Node format) {
        long number = format.optionalWhole().orElse(FORMAT);
        if (number != FORMAT) {
            throw format.error(
                    "this config is of format " + number + ", and this release reads format " + FORMAT,
                    number > FORMAT ? "upgrade Gatewright" : "write `format: " + FORMAT + "`");
        }
    }

    private static String checkedCommand(Node runs) {
        String line = runs.text();
        try {
            TestCommands.of(Map.of(runs.name(), line));
        } catch (InputException refused) {
            throw new InputException(refused.problems().get(0).at(runs.place()), refused);
        }
        return line;
    }

    private static List<String> texts(Node node) {
        return oneOrMany(node).stream().map(Node::text).toList();
    }

    private static List<Node> oneOrMany(Node node) {
        return node.isText() ? List.of(node) : node.items();
    }
}
