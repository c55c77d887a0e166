package dev.gatewright.adapters.orchestrators.internal.ultrafuzz;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The folder in which ultrafuzz keeps the state and the attempts of one run. */
public final class UltrafuzzAdapter implements Adapter {
    private static final String STATE = "state.json";
    private static final String LEDGER = "attempts.jsonl";

    @Override
    public String name() {
        return "ultrafuzz";
    }

    @Override
    public boolean recognises(Input input) {
        return Folder.of(input)
                .filter(run -> run.has(LEDGER)
                        || run.file(STATE).filter(UltrafuzzAdapter::isState).isPresent())
                .isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        Folder run = Folder.ofRun(input, ".ultrafuzz/runs/<id>");
        Node state = Records.object(run.require(STATE));
        Tasks tasks = new Tasks(
                state.get("nodes"),
                run.file("graph.json").map(UltrafuzzAdapter::optionalNodes).orElse(Set.of()));
        List<Fact> facts = new ArrayList<>();
        run.file(LEDGER).ifPresent(ledger -> facts.addAll(Ledger.attempts(ledger, tasks)));
        facts.addAll(tasks.states());
        Node status = state.get("status");
        if (!status.isAbsent()) {
            Standing standing = Tasks.standing(status);
            if (standing.status() != TaskStatus.SUCCEEDED && !tasks.show(standing)) {
                facts.add(standing.ofRun(Records.name(state.get("run_id")), status.place()));
            }
        }
        return facts;
    }

    private static Set<String> optionalNodes(Input file) {
        Node graph = Records.object(file);
        Set<String> optional = new HashSet<>();
        for (Node node : graph.get("nodes").items()) {
            node.get("group")
                    .optionalText()
                    .flatMap(group -> graph.get("groups")
                            .get(group)
                            .get("defaults")
                            .get("failure_policy")
                            .optionalText())
                    .filter("continue"::equals)
                    .ifPresent(policy -> optional.add(Records.name(node.get("id"))));
        }
        return optional;
    }

    private static boolean isState(Input state) {
        return state.head().contains("\"ultrafuzz.run-state.")
                || Records.first(state)
                        .filter(old -> old.has("graph_fingerprint") && old.has("nodes"))
                        .isPresent();
    }
}
