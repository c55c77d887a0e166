package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandRun;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Gives each run the revision that it saw, by counting the edits before it. */
final class Timeline {
    record Entry(Event.Given given, CommandRun run, String revision) {}

    private record Stash(int before, int after) {}

    private static final char AFTER_SLASH = '/' + 1;
    private static final Pattern SOURCE = Pattern.compile(
            "\\.(?:pyx?|[cm]?[jt]sx?|vue|svelte|go|rs|java|kts?|scala|groovy|rb|php|cs|swift|dart|exs?|[ch](?:pp)?|cc|sh|sql)$");

    private final List<Entry> runs = new ArrayList<>();
    private final Set<Transcript.Trait> lastTurn = new HashSet<>();
    private final Deque<Stash> stashes = new ArrayDeque<>();
    private int edits;
    private int revision;
    private String lastEdit = "";

    Timeline(List<Event> events) {
        Set<String> scratch = scratch(events);
        for (Event event : events) {
            if (event instanceof Event.Given given) {
                given.run().ifPresent(run -> runs.add(new Entry(given, run, revision())));
            } else if (event instanceof Event.Edit edit) {
                // What else an agent deletes is mostly the output of its experiments.
                boolean tidying = edit.kind() == Event.Edit.Kind.DELETE
                        && !SOURCE.matcher(edit.path()).find();
                if (!tidying && !scratch.contains(edit.path())) {
                    apply(edit);
                }
            } else if (event instanceof Event.Action) {
                lastTurn.add(Transcript.Trait.TURN_ACTED);
            } else {
                lastTurn.clear();
            }
        }
    }

    List<Entry> runs() {
        return runs;
    }

    /** The revision at the end. */
    String revision() {
        return "edit-" + revision;
    }

    /** Whether a test command's outcome was seen at the revision at the end. */
    boolean endsTested() {
        String last = revision();
        return runs.stream()
                .anyMatch(entry -> entry.revision().equals(last)
                        && entry.run().kind() == CommandRun.Kind.TESTS
                        && entry.run().hasOutcome());
    }

    /** The file that was edited last, or nothing. */
    String lastEdit() {
        return lastEdit;
    }

    Set<Transcript.Trait> lastTurn() {
        return lastTurn;
    }

    private void apply(Event.Edit edit) {
        Stash stash = edit.kind() == Event.Edit.Kind.UNSTASH ? stashes.poll() : null;
        int before = revision;
        revision = stash != null && stash.after() == revision ? stash.before() : ++edits;
        if (edit.kind() == Event.Edit.Kind.STASH) {
            stashes.push(new Stash(before, revision));
        }
        lastEdit = edit.path();
        lastTurn.add(Transcript.Trait.TURN_EDITED_CODE);
    }

    /** The files and folders that the agent began by writing whole and ended by deleting, such as a script to show a bug. */
    private static Set<String> scratch(List<Event> events) {
        Set<String> seen = new HashSet<>();
        NavigableSet<String> written = new TreeSet<>();
        Set<String> scratch = new HashSet<>();
        for (Event event : events) {
            if (event instanceof Event.Edit edit) {
                String path = edit.path();
                if (seen.add(path) && edit.kind() == Event.Edit.Kind.WRITE) {
                    written.add(path);
                }
                scratch.remove(path);
                if (edit.kind() == Event.Edit.Kind.DELETE) {
                    Set<String> beneath = written.subSet(path + "/", path + AFTER_SLASH);
                    if (written.contains(path) || !beneath.isEmpty()) {
                        scratch.add(path);
                        scratch.addAll(beneath);
                    }
                }
            }
        }
        return scratch;
    }
}
