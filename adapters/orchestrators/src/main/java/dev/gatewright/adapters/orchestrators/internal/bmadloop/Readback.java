package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.text.Node;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the run's own records say of the files that bmad-loop read when a session ended. Paths are resolved. */
final class Readback {
    private final Launch launch;
    /** Each with the record of what it said then. */
    private final Map<String, Node> read = new HashMap<>();

    private final Set<String> unchanged = new HashSet<>();
    private boolean adopted;

    Readback(Folder run, RunState state, Launch launch) {
        this.launch = launch;
        String cwd = state.cwd(launch);
        run.file("tasks/" + launch.id() + "/session-lifecycle.jsonl")
                .ifPresent(file -> Records.eachWhole(file, row -> follow(row, cwd)));
        // The record of an id that is running again is that of its earlier launch.
        state.record(launch)
                .filter(record -> launch.isCompleted())
                .map(record -> record.get("result_json"))
                .filter(result -> result.has("spec_file"))
                .ifPresent(result -> {
                    read.put(Project.resolve(cwd, result.get("spec_file").text()), result);
                    adopted = true;
                });
    }

    Map<String, Node> read() {
        return read;
    }

    /** Whether it took some file for the result, and did not record which. */
    boolean isSilent() {
        return launch.isCompleted() && !adopted;
    }

    boolean foundUnchanged(String path) {
        return unchanged.contains(path);
    }

    /** Whether it took another file for the result, or found nothing in one that has no result section. */
    boolean passedOver(String path, boolean marked) {
        boolean foundNone = launch.endedAt().isPresent() && !launch.isCompleted();
        return !read.containsKey(path) && (adopted || (foundNone && !marked));
    }

    private void follow(Node row, String cwd) {
        if (!row.get("spec").isText()
                || !row.get("ts").isNumber()
                || !row.get("event").isText()) {
            return;
        }
        if (Instant.EPOCH.plusNanos(row.get("ts").number().longValue()).isBefore(launch.at())) {
            return;
        }
        String path = Project.resolve(cwd, row.get("spec").text());
        switch (row.get("event").text()) {
            case "frontmatter-unmodified-refused" -> unchanged.add(path);
            case "readback-refused-no-proof-of-work" -> read.put(path, row);
            default -> {}
        }
    }
}
