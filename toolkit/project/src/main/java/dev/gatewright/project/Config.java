package dev.gatewright.project;

import dev.gatewright.Gates;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.adapters.workspace.RevisionFilter;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.PathText;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What {@code .gatewright/config.yaml} says. Immutable. */
public final class Config {
    private static final long FORMAT = 1;
    private static final String STOP_GATE = "agent-stop";
    private static final List<String> KEYS = List.of(
            "format",
            "rules",
            "add_rules",
            "settings",
            "require",
            "commands",
            "workspace",
            "outputs",
            "stop_rules",
            "checks",
            "protect",
            "facts_from");

    private final Node yaml;
    private final Path base;
    private final Map<String, String> commands = new LinkedHashMap<>();
    private final List<String> outputs;
    private final List<String> ignored;

    private final Policy policy;

    /** From the path of a folder or an archive in the config to where it can be read, if it exists. */
    private final Function<String, Optional<Path>> folders;

    private Config(Node yaml, Path base, Function<String, Optional<Path>> folders) {
        checkFormat(yaml.get("format"));
        this.yaml = yaml.only(KEYS);
        this.base = base;
        this.folders = folders;
        policy = Policy.read(yaml);
        yaml.get("commands").entries().forEach((wrapper, runs) -> commands.put(wrapper, checkedCommand(runs)));
        outputs = texts(yaml.get("outputs"));
        Node workspace = yaml.get("workspace").only(List.of("ignore"));
        ignored = workspace.has("ignore") ? texts(workspace.get("ignore")) : RevisionFilter.DEFAULT_GLOBS;
    }

    /** That of a project with no config file. */
    static Config none(Function<String, Optional<Path>> folders) {
        return new Config(Documents.json("", 1, "{}"), Path.of(""), folders);
    }

    /** Reads a file whose paths are relative to {@code base}. */
    static Config read(Input file, Path base, Function<String, Optional<Path>> folders) {
        return new Config(Yaml.read(file.name(), file.text()), base, folders);
    }

    static Function<String, Optional<Path>> foldersIn(Path base) {
        return path -> Optional.of(base.resolve(path).normalize()).filter(Files::exists);
    }

    /** A folder in {@code .gatewright}, such as {@code languages}, from where this config is. */
    Optional<Path> ownFolder(String name) {
        return folders.apply(Project.FOLDER + "/" + name).filter(Files::isDirectory);
    }

    /** The files that say how work is judged. */
    Globs ownFiles() {
        Stream<String> packs =
                Stream.of("rules", "add_rules", "stop_rules").flatMap(key -> texts(yaml.get(key)).stream());
        return Globs.of(Stream.concat(Stream.of(Project.FOLDER), packs)
                .map(folder -> "/" + PathText.fold(withoutPin(folder)))
                .toList());
    }

    Policy policy() {
        return policy;
    }

    String placeOf(Check check) {
        return yaml.get("checks").get(check.name()).place();
    }

    /** From each wrapper, such as {@code make test}, to the command line that it runs. */
    public Map<String, String> commands() {
        return Collections.unmodifiableMap(commands);
    }

    /** The command line of each of the {@code checks}, with what it is for. */
    public Map<String, CommandRun.Kind> checkCommands() {
        Map<String, CommandRun.Kind> lines = new LinkedHashMap<>();
        policy.checks()
                .forEach(check ->
                        lines.put(check.run(), check.isBuild() ? CommandRun.Kind.BUILD : CommandRun.Kind.TESTS));
        return lines;
    }

    /** The paths that an agent's work must deliver. */
    public List<String> outputs() {
        return outputs;
    }

    /** Which files are part of the revision. */
    public RevisionFilter filter() {
        return policy.counting(RevisionFilter.excluding(ignored));
    }

    /** Whether a setting belongs to the pack that answers an agent's stop, and not to the gates. */
    public static boolean isStopSetting(String name) {
        return Spelling.squash(name.split("\\.", 2)[0].strip()).equals(Spelling.squash(STOP_GATE));
    }

    /** Makes this file's choices. A pack that the caller replaces need not exist. */
    void applyTo(Gates.Builder gates, boolean packIsReplaced) {
        if (yaml.has("rules") && !packIsReplaced) {
            gates.rules(pack(yaml.get("rules")));
        }
        oneOrMany(yaml.get("add_rules")).forEach(added -> gates.addRules(pack(added)));
        oneOrMany(yaml.get("require")).forEach(gate -> gates.require(gate.text(), gate.place()));
        yaml.get("settings").entries().forEach((name, value) -> {
            if (!isStopSetting(name)) {
                set(gates, name, value);
            }
        });
    }

    /** As {@link #applyTo}, for the pack that answers an agent's stop. */
    void applyToStopPack(Gates.Builder gates) {
        if (yaml.has("stop_rules")) {
            gates.rules(pack(yaml.get("stop_rules")));
        }
        yaml.get("settings").entries().forEach((name, value) -> {
            if (isStopSetting(name)) {
                set(gates, name, value);
            }
        });
    }

    /**
     * Refuses a config that changes the pack that answers a stop. Call it where the gates must have an expected digest,
     * which does not cover that pack.
     */
    public void requireNothingForStopPack() {
        String problem = " changes the answer to a stop, and --expect-rules allows the config no such change";
        if (yaml.has("stop_rules")) {
            throw yaml.get("stop_rules").error("`stop_rules`" + problem, "remove it");
        }
        yaml.get("settings").entries().forEach((name, value) -> {
            if (isStopSetting(name)) {
                throw value.error(Spelling.quote(name) + problem, "give it to the hook's command with --set");
            }
        });
    }

    /** A gate's settings may be written under its id. */
    private static void set(Gates.Builder gates, String name, Node value) {
        if (value.isObject() && !name.contains(".")) {
            value.entries().forEach((key, inner) -> set(gates, name + "." + key, inner));
        } else {
            gates.set(name, value.plain(), value.place());
        }
    }

    /** A folder, or an archive with its pin. Nobody can review a change to an archive but by that pin. */
    private Path pack(Node named) {
        String path = withoutPin(named.text());
        String pin = named.text().substring(path.length());
        boolean isPath = !path.isBlank() && named.text().indexOf('\0') < 0;
        Path found = (isPath ? folders.apply(path) : Optional.<Path>empty())
                .orElseThrow(() -> named.error(
                        "there is no " + (pin.isEmpty() ? "folder " : "archive ") + Spelling.quote(path),
                        "give its path from " + base.toAbsolutePath().normalize()));
        if (pin.isEmpty() && !Files.isDirectory(found)) {
            throw named.error(
                    Spelling.quote(path) + " is no folder, and an archive needs its pin",
                    "write `" + path
                            + "#sha256=` and the digest that `gatewright rules archive` or `sha256sum` prints");
        }
        return Path.of(found + pin);
    }

    private static String withoutPin(String path) {
        return path.replaceFirst("#sha\\d*[=:][^/]*$", "");
    }

    /** A glob that can match nothing would switch a check off in silence. */
    static Globs globs(Node node) {
        for (Node glob : oneOrMany(node)) {
            String text = glob.text();
            if (text.isBlank()
                    || text.startsWith("#")
                    || ("/" + text + "/").contains("/../")
                    || text.matches(".*\\{.*,.*}.*")) {
                throw glob.error(
                        Spelling.quote(text) + " names no file of the project",
                        "write it as in a .gitignore, from the project's root, and with one glob for each choice in braces");
            }
        }
        return Globs.of(texts(node));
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

    static List<String> texts(Node node) {
        return oneOrMany(node).stream().map(Node::text).toList();
    }

    static List<Node> oneOrMany(Node node) {
        return node.isText() ? List.of(node) : node.items();
    }
}
