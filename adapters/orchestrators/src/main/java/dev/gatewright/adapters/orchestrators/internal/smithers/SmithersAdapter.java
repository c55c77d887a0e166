package dev.gatewright.adapters.orchestrators.internal.smithers;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Smithers' events, as the log file holds them and as {@code smithers events --json} prints them. */
public final class SmithersAdapter implements Adapter {
    private static final String LOG = "logs/stream.ndjson";

    @Override
    public String name() {
        return "smithers";
    }

    @Override
    public boolean recognises(Input input) {
        return Folder.of(input).flatMap(folder -> folder.file(LOG)).isPresent()
                || Records.first(input).filter(SmithersAdapter::isEvent).isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        return read(List.of(input));
    }

    @Override
    public List<Fact> read(List<Input> inputs) {
        Map<String, Run> runs = new LinkedHashMap<>();
        for (Input input : inputs) {
            Input log = Folder.of(input).map(folder -> folder.require(LOG)).orElse(input);
            Records.each(log, record -> {
                if (!isEvent(record)) {
                    throw record.error(
                            "this is no Smithers event, which has `type`, `runId` and `timestampMs`",
                            "give a run's `stream.ndjson`, or the output of `smithers events <run> --json`");
                }
                runs.computeIfAbsent(Records.name(record.get("runId")), Run::new)
                        .add(record);
            });
        }
        // A task's last state replaces the others, so time must order the runs, and not a shell's glob.
        List<Run> inOrder = runs.values().stream().sorted(comparing(Run::end)).toList();
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < inOrder.size(); i++) {
            Run run = inOrder.get(i);
            facts.addAll(
                    run.facts(inOrder.subList(i + 1, inOrder.size()).stream().anyMatch(run::overlaps)));
        }
        return facts;
    }

    private static boolean isEvent(Node record) {
        return record.has("type") && record.has("runId") && record.has("timestampMs");
    }
}
