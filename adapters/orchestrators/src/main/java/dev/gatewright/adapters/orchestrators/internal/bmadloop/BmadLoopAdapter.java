package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Session;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The folder of one bmad-loop run, with the specs and hook events that lie outside it. */
public final class BmadLoopAdapter implements Adapter {
    private static final String STATE = "state.json";
    private static final String JOURNAL = "journal.jsonl";

    private final Map<String, String> environment;

    public BmadLoopAdapter(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    @Override
    public String name() {
        return "bmad-loop";
    }

    @Override
    public boolean recognises(Input input) {
        return isArchive(input)
                || Folder.of(input)
                        .filter(run -> run.has(STATE) && run.has(JOURNAL))
                        .isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        if (isArchive(input)) {
            throw new InputException(
                    input.name(),
                    "it is an archived run",
                    "unpack it into `.bmad-loop/runs` with `tar -xzf`, and name its folder");
        }
        Folder run = Folder.ofRun(input, ".bmad-loop/runs/<id>");
        RunState state = new RunState(Records.object(run.require(STATE)));
        List<Launch> launches = Journal.launches(run.require(JOURNAL));
        state.refuseIfNotAllIn(launches);
        HookEvents hooks = new HookEvents(run, state, environment);
        Results results = new Results(run, state);
        List<Fact> facts = new ArrayList<>();
        Map<List<String>, String> latestOfItsKind = new HashMap<>();
        for (Launch launch : launches) {
            String label = state.label(launch);
            facts.add(Session.builder()
                    .session(launch.id())
                    .launchedAt(launch.at())
                    .prompt(launch.prompt())
                    .spec(state.spec(launch).orElse(null))
                    .label(label)
                    .story(launch.story())
                    .cwd(state.cwd(launch))
                    .supersedes(latestOfItsKind.put(List.of(launch.story(), launch.role(), label), launch.id()))
                    .advisory(launch.advisory())
                    .waitsAt(state.waitsAt(launch).orElse(null))
                    .source(launch.start().place())
                    .build());
            facts.addAll(results.of(launch));
            facts.addAll(hooks.of(launch));
            launch.paneLog(run).ifPresent(facts::add);
            launch.ending(hooks.hasStop(launch)).ifPresent(facts::add);
        }
        facts.addAll(state.standings(story ->
                launches.stream().anyMatch(launch -> launch.story().equals(story) && results.isConfirmed(launch))));
        if (facts.isEmpty()) {
            throw new InputException(input.name(), "the run has no story and no session", "name a run that did work");
        }
        return facts;
    }

    private static boolean isArchive(Input input) {
        return input.path()
                .map(path -> PathText.fold(path.toAbsolutePath().toString()))
                .filter(path -> path.contains("/.bmad-loop/archive/") && path.endsWith(".tar.gz"))
                .isPresent();
    }
}
