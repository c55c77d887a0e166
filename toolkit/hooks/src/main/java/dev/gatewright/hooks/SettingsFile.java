package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Caller;
import dev.gatewright.text.Spelling;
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

/** A host's settings file, as it was when read. One that is missing or blank has no settings. */
final class SettingsFile {
    private static final String HOOKS = "hooks";

    private final Host host;
    private final Path file;
    private final String text;
    private final ObjectNode json;

    SettingsFile(Host host, Path file) {
        this.host = host;
        this.file = file;
        this.text = Files.exists(file) ? Input.of(file).text() : "";
        try {
            this.json = JsonText.read(file.toString(), text.isBlank() ? "{}" : text, ObjectNode.class);
        } catch (InputException refused) {
            Problem problem = refused.problems().get(0);
            String fix = "make it a plain JSON object, with no comments; nothing was changed";
            throw new InputException(new Problem(problem.place(), problem.problem(), fix), refused);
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
        eventsOf(json).forEach((event, groups) -> {
            for (JsonNode group : groups) {
                for (JsonNode handler : group.path(HOOKS)) {
                    String command = handler.path("command").asText("");
                    if (isMarked(handler) || (command.contains("gatewright") && command.contains(" hook "))) {
                        hooks.add(new Hook(event, group.path("matcher").asText(""), command, timeoutOf(handler)));
                    }
                }
            }
        });
        return hooks;
    }

    boolean disablesHooks() {
        return json.path("disableAllHooks").asBoolean(false)
                || !json.path("hooksConfig").path("enabled").asBoolean(true);
    }

    /** Makes these the only hooks that {@code init} wrote. False if they already were, and the file is untouched. */
    boolean replaceHooks(List<Hook> wanted) {
        List<Hook> own = hooks().stream()
                .filter(hook -> hook.command().endsWith(Hook.MARK))
                .toList();
        if (own.size() == wanted.size() && own.containsAll(wanted)) {
            return false;
        }
        ObjectNode settings = json.deepCopy();
        ObjectNode section = settings.withObjectProperty(HOOKS);
        List<String> emptied = new ArrayList<>();
        eventsOf(settings).forEach((event, groups) -> {
            if (removeMarked(groups)) {
                emptied.add(event);
            }
        });
        wanted.forEach(hook -> section.withArrayProperty(hook.event()).addPOJO(hook.toGroup(host)));
        emptied.stream().filter(event -> section.path(event).isEmpty()).forEach(section::remove);
        if (section.isEmpty()) {
            settings.remove(HOOKS);
        }
        save(settings);
        return true;
    }

    /** Each event's groups of hooks. Gemini CLI keeps switches among the events, whose names start in lower case. */
    private Map<String, ArrayNode> eventsOf(ObjectNode settings) {
        JsonNode section = settings.path(HOOKS);
        if (settings.hasNonNull(HOOKS) && !section.isObject()) {
            throw wrongKind(HOOKS, "an object");
        }
        Map<String, ArrayNode> events = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> event : section.properties()) {
            String name = event.getKey();
            if (!name.isEmpty()
                    && Character.isUpperCase(name.charAt(0))
                    && !event.getValue().isNull()) {
                if (!(event.getValue() instanceof ArrayNode groups)) {
                    throw wrongKind(HOOKS + "." + name, "a list");
                }
                events.put(name, groups);
            }
        }
        return events;
    }

    private InputException wrongKind(String key, String kind) {
        return new InputException(
                file.toString(), Spelling.quote(key) + " is not " + kind, "make it one; nothing was changed");
    }

    /** Takes out what {@code init} wrote, and each group that held nothing else. True if that leaves no group. */
    private static boolean removeMarked(ArrayNode groups) {
        boolean hadSome = !groups.isEmpty();
        groups.removeIf(group -> group.path(HOOKS) instanceof ArrayNode handlers
                && !handlers.isEmpty()
                && handlers.removeIf(SettingsFile::isMarked).isEmpty());
        return hadSome && groups.isEmpty();
    }

    private static boolean isMarked(JsonNode handler) {
        return handler.path("command").asText("").endsWith(Hook.MARK);
    }

    private Duration timeoutOf(JsonNode handler) {
        return handler.path("timeout").isNumber()
                ? Hook.timeUnit(host).multipliedBy(handler.path("timeout").longValue())
                : Duration.ofMinutes(host == Host.GEMINI ? 1 : 10);
    }

    /** Written beside the file and then moved over it. A link is followed, and the permissions stay. */
    private void save(ObjectNode settings) {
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
