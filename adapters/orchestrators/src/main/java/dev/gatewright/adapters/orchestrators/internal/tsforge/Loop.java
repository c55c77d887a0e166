package dev.gatewright.adapters.orchestrators.internal.tsforge;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows the rows of one ledger. */
final class Loop {
    private static final Pattern ROLLBACK = Pattern.compile("near-green rollback \\d++/\\d");
    private static final Standing STUCK = new Standing(TaskStatus.FAILED, "stuck");

    private final String ledger;
    private final List<Fact> facts = new ArrayList<>();
    /** For each drive that gave up and has had no cycle since, where it did. */
    private final Map<String, String> stuck = new LinkedHashMap<>();
    /** For each run, where work began that neither a cycle nor an end has followed. */
    private final Map<String, String> unchecked = new LinkedHashMap<>();

    /** The drives that a new message has reached since their last cycle. */
    private final Set<String> restarted = new HashSet<>();

    private long changes;
    private long errors;

    Loop(String ledger) {
        this.ledger = ledger;
    }

    void follow(Node row) {
        if (!row.has("kind") && !(row.has("type") && row.has("runId"))) {
            throw row.error("this is no row of a tsforge ledger", "give a file from `~/.tsforge/logs`");
        }
        Node payload = row.has("kind") ? row : row.get("payload");
        String run = row.get("runId").optionalText().orElse(ledger);
        String drive = run + part(row.get("agentId")) + part(payload.get("task"));
        switch (Records.word(payload.has("kind") ? payload.get("kind") : row.get("type"))) {
            case "validated", "gate-finished" -> {
                cycle(drive, payload, row.place());
                stuck.remove(drive);
                unchecked.remove(run);
            }
            case "cycle" -> {
                if (payload.get("cycle").optionalWhole().orElse(0L) == 1) {
                    restarted.add(drive);
                }
            }
            case "edit", "create" -> {
                changes++;
                unchecked.put(run, row.place());
            }
            case "start", "run-started" -> unchecked.put(run, row.place());
            case "done", "run-finished" -> unchecked.remove(run);
            case "stuck" -> {
                stuck.put(drive, row.place());
                unchecked.remove(run);
            }
            case "tool" -> {
                if (ROLLBACK.matcher(payload.get("message").optionalText().orElse(""))
                        .find()) {
                    changes++;
                    facts.add(
                            Rollback.builder().drive(drive).source(row.place()).build());
                }
            }
            default -> {}
        }
    }

    List<Fact> facts() {
        List<Fact> all = new ArrayList<>(facts);
        unchecked.forEach((run, place) -> all.add(Standing.RUNNING.ofRun(run, place)));
        stuck.forEach((drive, place) -> all.add(STUCK.ofRun(drive, place)));
        if (all.isEmpty()) {
            throw new InputException(ledger, "it holds no gate cycle", "give the ledger of a tsforge run with a gate");
        }
        return all;
    }

    private void cycle(String drive, Node payload, String place) {
        long count = GateErrors.count(payload);
        Limits.FACTS.check(count, place);
        errors += count;
        Limits.FACTS.check(errors, place);
        facts.add(BuildCycle.builder()
                .drive(drive)
                .revision("after-" + changes + "-changes")
                .errors(GateErrors.list(payload, (int) count))
                .restart(restarted.remove(drive))
                .source(place)
                .build());
    }

    private static String part(Node name) {
        return name.optionalText().map(text -> "/" + text).orElse("");
    }
}
