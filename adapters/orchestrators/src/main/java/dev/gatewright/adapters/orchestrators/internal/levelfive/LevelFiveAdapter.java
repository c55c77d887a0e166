package dev.gatewright.adapters.orchestrators.internal.levelfive;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.util.List;

/** The folder in which level-five keeps the run of one story. */
public final class LevelFiveAdapter implements Adapter {
    private static final String STATE = "state.json";

    @Override
    public String name() {
        return "level-five";
    }

    @Override
    public boolean recognises(Input input) {
        return Folder.of(input)
                .filter(run -> run.has(Stages.HISTORY)
                        || run.file(STATE)
                                .flatMap(Records::first)
                                .filter(state -> state.has("story_id"))
                                .isPresent())
                .isPresent();
    }

    @Override
    public List<Fact> read(Input input) {
        Folder run = Folder.ofRun(input, ".harness/runs/<story>");
        Node state = Records.object(run.require(STATE));
        String story = Records.name(state.get("story_id"));
        List<Fact> facts = new SuiteRecords(run, story).facts(state.get("unshadowed_suite_failure"));
        // A verifier's pass, like a completed status, is a claim: as a task it would let a run without tests through.
        run.file("verification-result.json")
                .map(file -> Records.object(file).get("status"))
                .filter(status -> !Records.word(status).equals("passed"))
                .ifPresent(status -> facts.add(new Standing(TaskStatus.FAILED, Records.word(status))
                        .ofTask("verification:" + story, status.place())
                        .build()));
        facts.add(ending(story, state.get("status")));
        return facts;
    }

    private static Fact ending(String story, Node status) {
        String word = Records.word(status);
        return switch (word) {
            case "completed" -> CompletionClaim.builder().source(status.place()).build();
            case "escalated" -> new Standing(TaskStatus.FAILED, word).ofRun(story, status.place());
            // Newer versions add words for a pause, and none of them means that the story is done.
            default -> new Standing(TaskStatus.RUNNING, word).ofRun(story, status.place());
        };
    }
}
