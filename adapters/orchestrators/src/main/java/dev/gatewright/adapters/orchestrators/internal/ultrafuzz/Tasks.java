package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import static dev.gatewright.adapters.orchestrators.internal.ultrafuzz.TaskIds.nodeOf;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The entries of a run's {@code nodes} that are tasks. A fan-out's parent and a dynamic group only sum up others. */
final class Tasks {
    private record Task(String node, Standing standing, boolean optional, String place) {}

    private final Map<String, Task> tasks = new LinkedHashMap<>();

    /** {@code optionalNodes} are those whose failure the run goes on after. */
    Tasks(Node nodes, Set<String> optionalNodes) {
        Map<String, Node> entries = nodes.entries();
        Map<String, Integer> children = new HashMap<>();
        Set<String> known = new HashSet<>();
        Set<String> optional = new HashSet<>(optionalNodes);
        entries.forEach((id, entry) -> {
            if (!nodeOf(id).equals(id)) {
                children.merge(nodeOf(id), 1, Integer::sum);
            }
            known.addAll(namesOf(id, entry));
            if (optionalNodes.contains(id)) {
                optional.addAll(generatedBy(entry));
            }
        });
        entries.forEach((id, entry) -> {
            Node workflow = entry.get("provenance").get("workflow");
            List<String> generated = generatedBy(entry);
            if (workflow.get("aggregate_attempt_statuses").items().size() > children.getOrDefault(id, 0)
                    || !known.containsAll(generated)) {
                throw entry.error(
                        Spelling.quote(id) + " sums up tasks that are not among the nodes", "restore the whole file");
            }
            if (!children.containsKey(id) && generated.isEmpty()) {
                TaskStatus status = standing(entry.get("status")).status();
                String word = workflow.has("state") ? Records.word(workflow.get("state")) : "";
                boolean mayFail = Stream.of(id, nodeOf(id))
                        .flatMap(name -> namesOf(name, nodes.get(name)).stream())
                        .anyMatch(optional::contains);
                tasks.put(id, new Task(nodeOf(id), new Standing(status, word), mayFail, entry.place()));
            }
        });
        if (tasks.isEmpty()) {
            throw nodes.error("it has no task under `nodes`", "name the folder of an ultrafuzz run");
        }
    }

    /** The meaning of a node's or a run's status. */
    static Standing standing(Node status) {
        String word = Records.word(status);
        TaskStatus meaning = switch (word) {
            case "pending", "ready", "runnable", "invalidated", "paused" -> TaskStatus.PENDING;
            case "running" -> TaskStatus.RUNNING;
            case "succeeded", "reused-from-prior-run" -> TaskStatus.SUCCEEDED;
            case "failed", "canceled", "cancelled" -> TaskStatus.FAILED;
            case "timed-out" -> TaskStatus.TIMED_OUT;
            case "skipped" -> TaskStatus.SKIPPED;
            default ->
                throw Records.unknown(status, "pending", "running", "succeeded", "failed", "timed-out", "skipped");
        };
        return new Standing(meaning, word);
    }

    /** The task that a ledger's row is about. */
    String idOf(Node row) {
        String node = Records.name(row.get("node_id"));
        return TaskIds.AGENT
                + (tasks.containsKey(node)
                        ? node
                        : row.get("strategy_attempt_id").optionalText().orElse(node));
    }

    List<Fact> states() {
        List<Fact> facts = new ArrayList<>();
        tasks.forEach((id, task) -> facts.add(task.standing
                .ofTask(TaskIds.AGENT + id, task.place)
                .node(task.node)
                .optional(task.optional)
                .build()));
        return facts;
    }

    /** Whether a required task stands as the run does. One that Smithers finished may be replaced by Smithers' view of it. */
    boolean show(Standing run) {
        return tasks.values().stream()
                .filter(task -> !task.optional)
                .map(Task::standing)
                .anyMatch(task -> task.status() == run.status() && !task.word().equals("finished"));
    }

    /** A generated node is stored under a digest, and keeps the id by which its group and the graph know it. */
    private static List<String> namesOf(String id, Node entry) {
        return List.of(
                id,
                entry.get("provenance").get("producer_node_id").optionalText().orElse(id));
    }

    private static List<String> generatedBy(Node entry) {
        return entry.get("provenance")
                .get("dynamic_group")
                .get("generated_node_ids")
                .texts();
    }
}
