package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the sessions out of {@code journal.jsonl}. */
final class Journal {
    private final Map<String, Launch> launches = new LinkedHashMap<>();

    /** For each story, the plugin workflow that has just failed, until the journal shows whether the story went on. */
    private final Map<String, String> failedWorkflows = new HashMap<>();

    private boolean anyRow;

    private Journal() {}

    /** In order. A task id can be launched again, and then only its last launch has left any files. */
    static List<Launch> launches(Input file) {
        Journal journal = new Journal();
        Records.eachWhole(file, row -> {
            if (row.has("kind")) {
                journal.follow(row);
            }
        });
        if (!journal.anyRow) {
            throw new InputException(file.name(), "it holds no row of a bmad-loop journal", "restore the file");
        }
        return List.copyOf(journal.launches.values());
    }

    private void follow(Node row) {
        anyRow = true;
        switch (Records.word(row.get("kind"))) {
            case "session-start" -> {
                goOn(row);
                Launch launch = new Launch(row, null, false, false);
                launches.remove(launch.id());
                launches.put(launch.id(), launch);
            }
            case "session-end" -> launches.computeIfPresent(taskId(row), (id, launch) -> launch.endedBy(row));
            case "session-rescued-post-kill" -> launches.computeIfPresent(taskId(row), (id, was) -> was.asRescued());
            case "workflow-end" ->
                launchesOf(row)
                        .reduce((earlier, later) -> later)
                        .filter(launch -> !launch.isCompleted())
                        .ifPresent(launch -> failedWorkflows.put(launch.story(), launch.id()));
            case "workflow-start", "review-skipped", "story-done", "story-awaiting-operator" -> goOn(row);
            case "story-deferred", "story-escalated", "run-paused", "run-resume" -> failedWorkflows.clear();
            // The story starts again from its first step, and may never need those sessions again.
            case "resume-restart" ->
                launchesOf(row).toList().forEach(launch -> launches.put(launch.id(), launch.asAdvisory()));
            default -> {}
        }
    }

    /** The run does not record {@code blocking}, but a blocking workflow that fails stops its story at once. */
    private void goOn(Node row) {
        String workflow = failedWorkflows.remove(storyOf(row));
        if (workflow != null) {
            launches.computeIfPresent(workflow, (id, launch) -> launch.asAdvisory());
        }
    }

    private Stream<Launch> launchesOf(Node row) {
        return launches.values().stream().filter(launch -> launch.story().equals(storyOf(row)));
    }

    private static String storyOf(Node row) {
        return row.get("story_key").optionalText().orElse("");
    }

    private static String taskId(Node row) {
        return Records.name(row.get("task_id"));
    }
}
