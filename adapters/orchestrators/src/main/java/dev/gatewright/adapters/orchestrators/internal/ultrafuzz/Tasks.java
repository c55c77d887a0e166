package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The entries of a run's {@code nodes} that are tasks. A fan-out's parent and a dynamic group only sum up others. */
final class Tasks {
    /** Smithers knows a node's agent task by this prefix. */
    private static final String PREFIX = "node:";

    private static final Pattern CHILD = Pattern.compile("(.+)__model_\\d++__attempt_\\d++");

    private record Task(String node, Standing standing, String place) {}

    private final Map<String, Task> tasks = new LinkedHashMap<>();

    Tasks(Node nodes) {
        Map<String, Node> entries = nodes.entries();
        Map<String, Integer> children = new HashMap<>();
        entries.keySet().stream()
                .filter(id -> !nodeOf(id).equals(id))
                .forEach(id -> children.merge(nodeOf(id), 1, Integer::sum));
        entries.forEach((id, entry) -> {
            Node provenance = entry.get("provenance");
            Node workflow = provenance.get("workflow");
            List<String> generated =
                    provenance.get("dynamic_group").get("generated_node_ids").texts();
            if (workflow.get("aggregate_attempt_statuses").items().size() > children.getOrDefault(id, 0)
                    || !entries.keySet().containsAll(generated)) {
                throw entry.error(
                        Spelling.quote(id) + " sums up tasks that are not among the nodes", "restore the whole file");
            }
            if (!children.containsKey(id) && generated.isEmpty()) {
                TaskStatus status = standing(entry.get("status")).status();
                String word = workflow.has("state") ? Records.word(workflow.get("state")) : "";
                tasks.put(id, new Task(nodeOf(id), new Standing(status, word), entry.place()));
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
        return PREFIX
                + (tasks.containsKey(node)
                        ? node
                        : row.get("strategy_attempt_id").optionalText().orElse(node));
    }

    List<Fact> states() {
        List<Fact> facts = new ArrayList<>();
        tasks.forEach((id, task) -> facts.add(
                task.standing.ofTask(PREFIX + id, task.place).node(task.node).build()));
        return facts;
    }

    /** Whether some task stands as the run does. One that Smithers finished may be replaced by Smithers' view of it. */
    boolean show(Standing run) {
        return tasks.values().stream()
                .map(Task::standing)
                .anyMatch(task -> task.status() == run.status() && !task.word().equals("finished"));
    }

    private static String nodeOf(String id) {
        Matcher child = CHILD.matcher(id);
        return child.matches() ? child.group(1) : id;
    }
}
