package dev.gatewright.adapters.agents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where each host keeps the other files of a session, as seen from the session's own. */
final class SavedSessions {
    private static final String SUBAGENTS = "subagents";
    private static final String COPILOT_EVENTS = "events.jsonl";
    private static final String CLAUDE_AGENT = "agent-.*\\.jsonl";
    private static final Pattern ROLLOUT = Pattern.compile("rollout-.*([0-9a-f-]{36})\\.jsonl");
    private static final Pattern DAY = Pattern.compile("(\\d{4})[/\\\\](0[1-9]|1[0-2])[/\\\\]([0-3]\\d)$");
    private static final Pattern PARENT_THREAD = Pattern.compile("\"parent_thread_id\": ?\"([\\w-]++)\"");
    /** A rollout names its parent before its instructions, which are long. */
    private static final int ROLLOUT_OPENING_BYTES = 4096;

    private SavedSessions() {}

    /** The files of a session's subagents, in the order of their names. */
    static List<Path> subagentsOf(Layout layout, Input session, Path file) {
        return switch (layout) {
            case CLAUDE_CODE -> beneath(file.resolveSibling(stemOf(file)).resolve(SUBAGENTS), CLAUDE_AGENT);
            case QWEN_CHAT -> beneath(file.resolveSibling("../" + SUBAGENTS).resolve(stemOf(file)), CLAUDE_AGENT);
            case GEMINI_CHAT -> geminiSubagents(file, geminiIdOf(session));
            case CODEX_ROLLOUT -> codexSubagents(file);
            default -> List.of();
        };
    }

    /** The folder of a Claude Code session, from its own transcript or that of a subagent. */
    static Path claudeFolderOf(Path transcript) {
        for (Path folder = transcript.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith(SUBAGENTS) && nameOf(transcript).matches(CLAUDE_AGENT)) {
                return folder.resolveSibling("");
            }
        }
        return transcript.resolveSibling(stemOf(transcript));
    }

    /** The workspace of a Gemini CLI chat, which the host notes beside the folder of chats, or else empty. */
    static String geminiProjectOf(Path chat) {
        Path note = chat.resolveSibling("../.project_root");
        return Files.isRegularFile(note) ? Input.of(note).lenientText().strip() : "";
    }

    static boolean isAccessory(Path path) {
        String name = nameOf(path);
        boolean ofClaudeCode = name.equals("sessions-index.json")
                || (hasBeside(path, name + ".jsonl")
                        && Stream.of(SUBAGENTS, "tool-results").anyMatch(part -> Files.exists(path.resolve(part))));
        boolean ofCodex = ROLLOUT.matcher(name).matches()
                && Files.isRegularFile(path)
                && !parentThreadOf(path).isEmpty();
        boolean ofGemini = name.equals("background-processes")
                || (hasBeside(path, ".project_root") && !name.equals("chats"))
                || (Files.isDirectory(path) && name.matches("[0-9a-f-]{36}") && hasBeside(path, "../chats"));
        boolean ofQwen = name.equals(SUBAGENTS) && hasBeside(path, "chats");
        boolean ofCopilot =
                hasBeside(path, "workspace.yaml") && hasBeside(path, COPILOT_EVENTS) && !name.equals(COPILOT_EVENTS);
        return ofClaudeCode || ofCodex || ofGemini || ofQwen || ofCopilot;
    }

    private static boolean hasBeside(Path path, String name) {
        return Files.exists(path.resolveSibling(name));
    }

    private static String geminiIdOf(Input chat) {
        Matcher id = Pattern.compile("\"sessionId\": ?\"([\\w-]++)\"").matcher(chat.head());
        return id.find() ? id.group(1) : "";
    }

    private static List<Path> geminiSubagents(Path chat, String id) {
        return id.isEmpty() ? List.of() : beneath(chat.resolveSibling(id), ".*\\.jsonl?");
    }

    /** A rollout's name starts with its time, so a parent comes before its children. */
    private static List<Path> codexSubagents(Path rollout) {
        Matcher own = ROLLOUT.matcher(nameOf(rollout));
        if (!own.matches()) {
            return List.of();
        }
        Set<String> family = new HashSet<>(Set.of(own.group(1)));
        List<Path> subagents = new ArrayList<>();
        for (Path day : daysOf(rollout)) {
            for (Path other : filesIn(day, ROLLOUT.pattern(), 1)) {
                Matcher name = ROLLOUT.matcher(nameOf(other));
                if (name.matches() && family.contains(parentThreadOf(other)) && family.add(name.group(1))) {
                    subagents.add(other);
                }
            }
        }
        return subagents;
    }

    /** Codex has a folder for each local day. These are the ones from a rollout's first to its last. */
    private static List<Path> daysOf(Path rollout) {
        Path folder = rollout.resolveSibling("");
        Matcher day = DAY.matcher(folder.toAbsolutePath().normalize().toString());
        if (!day.find()) {
            return List.of(folder);
        }
        try {
            LocalDate first = LocalDate.of(Integer.parseInt(day.group(1)), Integer.parseInt(day.group(2)), 1)
                    .plusDays(Integer.parseInt(day.group(3)) - 1);
            LocalDate last =
                    LocalDate.ofInstant(Files.getLastModifiedTime(rollout).toInstant(), ZoneOffset.UTC);
            DateTimeFormatter name = DateTimeFormatter.ofPattern("'../../../'uuuu/MM/dd");
            // Local time can be a day ahead.
            Stream<LocalDate> later = first.plusDays(1).datesUntil((last.isAfter(first) ? last : first).plusDays(2));
            return Stream.concat(Stream.of(folder), later.map(date -> folder.resolve(name.format(date))))
                    .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(rollout.toString(), failure);
        }
    }

    private static String parentThreadOf(Path rollout) {
        try (InputStream bytes = Files.newInputStream(rollout)) {
            String opening = new String(bytes.readNBytes(ROLLOUT_OPENING_BYTES), ISO_8859_1);
            Matcher parent = PARENT_THREAD.matcher(opening.lines().findFirst().orElse(""));
            return parent.find() ? parent.group(1) : "";
        } catch (IOException failure) {
            throw InputException.unreadable(rollout.toString(), failure);
        }
    }

    private static List<Path> beneath(Path folder, String name) {
        return filesIn(folder, name, Integer.MAX_VALUE);
    }

    private static List<Path> filesIn(Path folder, String name, int depth) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Pattern wanted = Pattern.compile(name);
        try (Stream<Path> paths = Files.walk(folder, depth)) {
            return paths.filter(path -> wanted.matcher(nameOf(path)).matches() && Files.isRegularFile(path))
                    .map(Path::normalize)
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw InputException.unreadable(folder.toString(), new IOException(failure.getMessage(), failure));
        }
    }

    private static String stemOf(Path file) {
        return nameOf(file).replaceFirst("\\.jsonl?(?:\\.gz)?$", "");
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
