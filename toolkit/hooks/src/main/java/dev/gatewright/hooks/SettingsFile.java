package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Caller;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A host's settings file, as it was when read. One that is missing or blank has no settings. */
final class SettingsFile {
    private static final String HOOKS = "hooks";

    private final Host host;
    private final Path file;
    private final String text;
    private final Node json;

    SettingsFile(Host host, Path file) {
        this.host = host;
        this.file = file;
        this.text = Files.exists(file) ? Input.of(file).text() : "";
        try {
            this.json = Documents.json(file.toString(), 1, text.isBlank() ? "{}" : text);
        } catch (InputException refused) {
            Problem problem = refused.problems().get(0);
            String fix = "make it plain JSON, with no comments; nothing was changed";
            throw new InputException(new Problem(problem.place(), problem.problem(), fix), refused);
        }
        if (!json.isObject()) {
            throw json.error("it holds no JSON object", "check that this is the right file");
        }
    }

    static Path ofProject(Host host, Path root) {
        return root.resolve(folderName(host)).resolve(fileName(host)).normalize();
    }

    static Path ofUser(Host host, Caller caller) {
        Path home = caller.workingFolder()
                .resolve(caller.variable("HOME").orElseGet(() -> System.getProperty("user.home")));
        return switch (host) {
            case CLAUDE_CODE -> movedBy("CLAUDE_CONFIG_DIR", host, home, caller);
            case CODEX -> movedBy("CODEX_HOME", host, home, caller);
            case GEMINI ->
                ofProject(
                        host,
                        caller.variable("GEMINI_CLI_HOME")
                                .map(caller.workingFolder()::resolve)
                                .orElse(home));
        };
    }

    Path file() {
        return file;
    }

    /** The commands that call Gatewright, whether {@code init} or a person wrote them. */
    List<Hook> hooks() {
        List<Hook> hooks = new ArrayList<>();
        events().forEach((event, groups) -> {
            for (Node group : groups.items()) {
                for (Node handler : group.get(HOOKS).items()) {
                    String command = handler.get("command").optionalText().orElse("");
                    if (isMarked(handler) || (command.contains("gatewright") && command.contains(" hook "))) {
                        String matcher = group.get("matcher").optionalText().orElse("");
                        hooks.add(new Hook(event, matcher, command, timeoutOf(handler)));
                    }
                }
            }
        });
        return hooks;
    }

    boolean disablesHooks() {
        return json.get("disableAllHooks").flagOr(false)
                || !json.get("hooksConfig").get("enabled").flagOr(true);
    }

    /** Makes these the only hooks that {@code init} wrote. False if they already were, and the file is untouched. */
    boolean replaceHooks(List<Hook> wanted) {
        List<Hook> own = hooks().stream()
                .filter(hook -> hook.command().endsWith(Hook.MARK))
                .toList();
        if (own.size() == wanted.size() && own.containsAll(wanted)) {
            return false;
        }
        Map<String, List<@Nullable Object>> events = new LinkedHashMap<>();
        events().forEach((event, groups) -> {
            List<@Nullable Object> kept = withoutMarked(groups);
            if (!kept.isEmpty() || groups.items().isEmpty()) {
                events.put(event, kept);
            }
        });
        wanted.forEach(hook ->
                events.computeIfAbsent(hook.event(), event -> new ArrayList<>()).add(hook.toGroup(host)));
        Map<String, @Nullable Object> hooks = section().plainEntries();
        hooks.keySet().removeIf(key -> events().containsKey(key) && !events.containsKey(key));
        hooks.putAll(events);
        Map<String, @Nullable Object> settings = json.plainEntries();
        settings.put(HOOKS, hooks);
        if (hooks.isEmpty()) {
            settings.remove(HOOKS);
        }
        save(settings);
        return true;
    }

    /** Hosts match keys exactly. */
    private Node section() {
        return json.entries().getOrDefault(HOOKS, Documents.json("", 1, "{}"));
    }

    /** Gemini CLI has kept switches of its own among the events, whose names start in lower case. */
    private Map<String, Node> events() {
        Map<String, Node> events = new LinkedHashMap<>(section().entries());
        events.keySet().removeIf(key -> key.isEmpty() || !Character.isUpperCase(key.charAt(0)));
        return events;
    }

    private static List<@Nullable Object> withoutMarked(Node groups) {
        List<@Nullable Object> kept = new ArrayList<>();
        for (Node group : groups.items()) {
            List<Node> handlers = group.get(HOOKS).items();
            List<Node> others =
                    handlers.stream().filter(handler -> !isMarked(handler)).toList();
            if (others.size() == handlers.size()) {
                kept.add(group.plain());
            } else if (!others.isEmpty()) {
                Map<String, @Nullable Object> rest = group.plainEntries();
                rest.put(HOOKS, others.stream().map(Node::plainEntries).toList());
                kept.add(rest);
            }
        }
        return kept;
    }

    private static boolean isMarked(Node handler) {
        return handler.get("command").optionalText().orElse("").endsWith(Hook.MARK);
    }

    private Duration timeoutOf(Node handler) {
        return handler.has("timeout")
                ? Hook.timeUnit(host)
                        .multipliedBy(handler.get("timeout").number().longValue())
                : Duration.ofMinutes(host == Host.GEMINI ? 1 : 10);
    }

    /** Written beside the file and then moved over it. A link is followed, and the permissions stay. */
    private void save(Map<String, @Nullable Object> settings) {
        try {
            if (settings.isEmpty() && !Files.isSymbolicLink(file)) {
                Files.delete(file);
                return;
            }
            Path target = Files.isSymbolicLink(file) ? file.toRealPath() : file;
            Files.createDirectories(target.toAbsolutePath().resolve("..").normalize());
            Path part = target.resolveSibling(".gatewright-" + UUID.randomUUID());
            try {
                if (Files.exists(target)) {
                    Files.copy(target, part, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Files.writeString(part, laidOutAsBefore(JsonText.indented(settings)));
                Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (IOException failure) {
            throw InputException.unwritable(file.toString(), failure);
        }
    }

    /** With the indent and the line ends that the file had, to keep its diff small. */
    private String laidOutAsBefore(String pretty) {
        String indent = text.lines()
                .map(SettingsFile::indentOf)
                .filter(blanks -> !blanks.isEmpty())
                .findFirst()
                .orElse("  ");
        String end = text.contains("\r\n") ? "\r\n" : "\n";
        return pretty.lines()
                .map(line -> indent.repeat(indentOf(line).length() / 2) + line.stripLeading())
                .collect(Collectors.joining(end, "", text.isBlank() || text.endsWith("\n") ? end : ""));
    }

    private static String indentOf(String line) {
        return line.isBlank()
                ? ""
                : line.substring(0, line.length() - line.stripLeading().length());
    }

    private static Path movedBy(String variable, Host host, Path home, Caller caller) {
        return caller.variable(variable)
                .map(folder -> caller.workingFolder().resolve(folder).resolve(fileName(host)))
                .orElseGet(() -> ofProject(host, home));
    }

    private static String folderName(Host host) {
        return host == Host.CLAUDE_CODE ? ".claude" : "." + host.id();
    }

    private static String fileName(Host host) {
        return host == Host.CODEX ? "hooks.json" : "settings.json";
    }
}
