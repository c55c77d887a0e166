package dev.gatewright.hooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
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
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** A host's settings file, as it was when read. One that is missing or blank has no settings. */
final class SettingsFile {
    private static final String HOOKS = "hooks";

    private final HostDescription host;
    private final Path file;
    private final String text;
    private final ObjectNode json;

    SettingsFile(Host host, Path file) {
        this.host = host.description();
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

    /** A host's own record of its plugins, which is empty if it is missing or in a form that is not known. */
    static JsonNode peek(Path file) {
        try {
            return JsonText.read(file.toString(), Input.of(file).text(), ObjectNode.class);
        } catch (InputException unreadable) {
            return MissingNode.getInstance();
        }
    }

    Path file() {
        return file;
    }

    /** The hooks that call Gatewright, whether {@code init} or a person wrote them. */
    List<Hook> hooks() {
        List<Hook> hooks = new ArrayList<>();
        eventsOf(json).forEach((event, items) -> {
            for (JsonNode item : items) {
                for (JsonNode handler : item.has(HOOKS) ? item.path(HOOKS) : List.of(item)) {
                    hookOf(event, handler).ifPresent(hooks::add);
                }
            }
        });
        return hooks;
    }

    private Optional<Hook> hookOf(String event, JsonNode handler) {
        String line = commandOf(handler);
        if (isMarked(handler) || (line.contains("gatewright") && line.contains(" hook "))) {
            return Optional.of(new Hook.Command(event, line, timeoutOf(handler)));
        }
        String url = handler.path("url").asText("");
        if (!url.contains("/v1/hooks/")) {
            return Optional.empty();
        }
        Map<String, String> headers = new LinkedHashMap<>();
        handler.path("headers").forEachEntry((name, value) -> headers.put(name, value.asText()));
        List<String> variables = handler.path("allowedEnvVars")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        return Optional.of(new Hook.Post(event, url, headers, variables, timeoutOf(handler)));
    }

    boolean disablesHooks() {
        return json.path("disableAllHooks").asBoolean(false)
                || !json.path("hooksConfig").path("enabled").asBoolean(true);
    }

    /** Makes these the only hooks that {@code init} wrote. False if they already were, and the file is untouched. */
    boolean replaceHooks(List<Hook.Command> wanted) {
        List<Hook> own = hooks().stream()
                .filter(hook ->
                        hook instanceof Hook.Command command && command.line().endsWith(Hook.Command.MARK))
                .toList();
        if (own.size() == wanted.size() && own.containsAll(wanted)) {
            return false;
        }
        ObjectNode settings = json.deepCopy();
        host.syntax().heading().forEach((key, value) -> settings.putIfAbsent(key, IntNode.valueOf(value)));
        ObjectNode section = settings.withObjectProperty(HOOKS);
        List<String> emptied = new ArrayList<>();
        eventsOf(settings).forEach((event, groups) -> {
            if (removeMarked(groups)) {
                emptied.add(event);
            }
        });
        for (Hook.Command hook : wanted) {
            long timeout = hook.timeout().dividedBy(host.timeUnit());
            section.withArrayProperty(hook.event()).addPOJO(host.syntax().item(hook.line(), timeout));
        }
        emptied.stream().filter(event -> section.path(event).isEmpty()).forEach(section::remove);
        if (section.isEmpty()) {
            settings.remove(HOOKS);
            settings.remove(host.syntax().heading().keySet());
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
    private boolean removeMarked(ArrayNode groups) {
        boolean hadSome = !groups.isEmpty();
        groups.removeIf(this::isMarked);
        groups.removeIf(group -> group.path(HOOKS) instanceof ArrayNode handlers
                && !handlers.isEmpty()
                && handlers.removeIf(this::isMarked).isEmpty());
        return hadSome && groups.isEmpty();
    }

    private boolean isMarked(JsonNode handler) {
        return commandOf(handler).endsWith(Hook.Command.MARK);
    }

    private String commandOf(JsonNode handler) {
        return handler.path(host.syntax().commandKey).asText("");
    }

    private Duration timeoutOf(JsonNode handler) {
        JsonNode timeout = handler.path(host.syntax().timeoutKey);
        return timeout.isNumber() ? host.timeUnit().multipliedBy(timeout.longValue()) : host.usualTimeout();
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
}
