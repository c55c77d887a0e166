package dev.gatewright.hooks;

import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Workspace;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Project;
import dev.gatewright.text.Digests;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a session has done up to a stop.
 *
 * @param facts those of the transcript, and of the outputs that the config declares
 * @param background the kind of each task that is still running, by its id
 */
record Work(Transcript transcript, List<Fact> facts, Map<String, String> background) {

    static Work observe(Payload stop, Project project, SessionFiles files) {
        Transcripts reader =
                Transcripts.of(project.config().commands(), project.config().filter()::counts);
        Transcript transcript = reader.readLive(SessionHistory.inputs(stop, reader, files));
        List<Fact> facts = new ArrayList<>(transcript.facts());
        facts.addAll(DeclaredOutputs.observe(project));
        return new Work(transcript, facts, BackgroundTasks.running(stop, transcript, project.config()));
    }

    /** A digest that shows whether the agent has got anywhere. An edit, or the same outcome again, leaves it as it is. */
    String evidence() {
        Set<Map<String, Object>> distinct = new LinkedHashSet<>();
        for (Fact fact : facts) {
            if (!(fact instanceof Workspace)) {
                Map<String, Object> seen = new LinkedHashMap<>(fact.toMap());
                seen.keySet().removeAll(Set.of("revision", "meta"));
                distinct.add(seen);
            }
        }
        return Digests.of(JsonText.line(distinct));
    }

    /** The latest of each entry of the facts' {@code meta}, such as the last test command. */
    Map<String, Object> latestMeta() {
        Map<String, Object> latest = new LinkedHashMap<>();
        facts.forEach(fact -> fact.meta().forEach((key, value) -> latest.put(key, String.valueOf(value))));
        return latest;
    }
}
