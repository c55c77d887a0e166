package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads what coding agents leave behind: the sessions that their hosts save, and the streams that they print. Immutable,
 * and safe to share between threads. Of the files that a transcript names, only a host's own files of long output are
 * opened, and only for an input that has a path.
 */
public final class Transcripts {
    private static final Pattern PROSE = Pattern.compile("(?i)\\.(?:md|markdown|rst|adoc)$|^docs?/");

    private final Commands commands;
    private final Predicate<String> isCode;
    private final Supplier<Checkouts> checkouts;
    private final Map<String, CommandRun.Kind> checks;

    private Transcripts(
            Commands commands,
            Predicate<String> isCode,
            Supplier<Checkouts> checkouts,
            Map<String, CommandRun.Kind> checks) {
        this.checks = checks;
        this.checkouts = checkouts;
        this.commands = commands;
        this.isCode = isCode;
    }

    /** A reader for which every file is code, except Markdown, reStructuredText, AsciiDoc and those under docs/. */
    public static Transcripts of(Map<String, String> wrappers) {
        return of(wrappers, path -> !PROSE.matcher(path).find());
    }

    /**
     * A reader for one project.
     *
     * @param wrappers from a command such as {@code make test} to the command line that it runs
     * @param isCode whether an edit to a file makes a pass stale. It is given a relative path with {@code /}
     * @throws InputException if a wrapper's key is not one command, or its value is blank
     */
    public static Transcripts of(Map<String, String> wrappers, Predicate<String> isCode) {
        return reading(Commands.of(Runners.builtIn(), wrappers), isCode);
    }

    /** The same, for a project that may have runners of its own too. */
    public static Transcripts reading(Commands commands, Predicate<String> isCode) {
        return new Transcripts(commands, isCode, () -> new Checkouts("", "", List.of()), Map.of());
    }

    /**
     * This reader, for a session whose project is known. The paths are absolute.
     *
     * @param root paths and scopes are given from here; if it is empty, from where the session began
     * @param folder where the session began, if it does not say
     * @param worktrees the repository's other checkouts
     */
    public Transcripts inProject(String root, String folder, List<String> worktrees) {
        List<String> others = List.copyOf(worktrees);
        return new Transcripts(commands, isCode, () -> new Checkouts(root, folder, others), checks);
    }

    /** This reader, which takes each of these command lines for a check, even if it calls no known tool. */
    public Transcripts declaring(Map<String, CommandRun.Kind> lines) {
        return new Transcripts(commands, isCode, checkouts, new TreeMap<>(lines));
    }

    /**
     * An adapter for each format: {@code claude-code}, {@code codex}, {@code gemini}, {@code copilot}, {@code qwen}, {@code opencode},
     * {@code mini-swe-agent} and {@code
     * hook-log}. Inputs that are read together are one history, in which a call that two of them hold counts once.
     */
    public List<Adapter> adapters() {
        return Stream.of(Format.values())
                .<Adapter>map(format -> new TranscriptAdapter(format, this::newHistory))
                .toList();
    }

    /**
     * Reads files that may still be growing, such as a session's transcript and those of its subagents, as one history.
     * A last line that is not yet whole is passed over, and so is a file that has no whole line.
     *
     * @throws InputException if a file is of no known format, or damaged before its last line
     */
    public Transcript readLive(List<Input> inputs) {
        History history = newHistory();
        for (Input input : inputs) {
            Optional<Format> format = Stream.of(Format.values())
                    .filter(known -> known.recognises(input))
                    .findFirst();
            if (format.isPresent()) {
                format.get().read(input, history, true);
            } else if (input.head().stripLeading().contains("\n")) {
                throw new InputException(
                        input.name(), "it is no transcript of a known agent", "check that this is the right file");
            }
        }
        return history.transcript();
    }

    private History newHistory() {
        return new History(commands, checks, isCode, checkouts.get());
    }
}
