package dev.gatewright.hooks;

import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.adapters.reports.commands.TestCommands;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Step;
import dev.gatewright.facts.StepResult;
import dev.gatewright.facts.Workspace;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.project.Config;
import dev.gatewright.project.Project;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a session has done up to a stop.
 *
 * @param facts those of the transcript, and of the outputs that the config declares
 * @param background the kind of each task that is still running, by its id
 */
record Work(Transcript transcript, List<Fact> facts, Map<String, String> background) {
    private static final String OUTPUTS_STEP = "outputs";
    private static final Set<String> ENDED = Set.of("completed", "failed", "killed", "stopped");

    static Work observe(Payload stop, Project project, SessionFiles files) {
        Config config = project.config();
        Transcripts reader = Transcripts.of(config.commands(), config.filter()::counts);
        Transcript transcript = reader.readLive(stop.host().isLogged() ? log(stop, files) : transcripts(stop, reader));
        List<Fact> facts = new ArrayList<>(transcript.facts());
        facts.addAll(outputs(project));
        Map<String, String> background = stop.backgroundTasks()
                .map(tasks -> listed(tasks, TestCommands.of(config.commands())))
                .orElseGet(() -> unlisted(transcript));
        return new Work(transcript, facts, background);
    }

    /** Changes only when something is seen that was not seen before: neither an edit nor the same outcome again does. */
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

    /** The stop itself comes last, since it may be the only sign of a turn that called no tool. */
    private static List<Input> log(Payload stop, SessionFiles files) {
        Path log = files.logOf(stop);
        if (!Files.exists(log)) {
            throw new InputException(
                    log.toString(),
                    "no hook has logged this session",
                    "check with `gatewright doctor` that all the hooks are installed, and that the host trusts them");
        }
        return List.of(Input.of(log), Input.of(Payload.NAME, stop.toLine()));
    }

    private static List<Input> transcripts(Payload stop, Transcripts reader) {
        Path file = stop.transcript();
        Input main = Input.of(file);
        if (reader.adapters().stream().noneMatch(adapter -> adapter.recognises(main))) {
            throw new InputException(main.name(), "it is no transcript", "check that the host keeps one");
        }
        Path subagents = Path.of(file.toString().replaceFirst("\\.jsonl$", ""), "subagents");
        if (!Files.isDirectory(subagents)) {
            return List.of(main);
        }
        try (Stream<Path> paths = Files.list(subagents)) {
            Stream<Path> others = paths.filter(path -> path.toString().endsWith(".jsonl"));
            return Stream.concat(Stream.of(main), others.sorted().map(Input::of))
                    .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(subagents.toString(), failure);
        }
    }

    /** To stop is to report them. It is always the first attempt, since the stop pack ends the loop. */
    private static List<Fact> outputs(Project project) {
        if (project.config().outputs().isEmpty()) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>();
        facts.add(Step.builder()
                .step(OUTPUTS_STEP)
                .outputs(project.config().outputs())
                .source(Project.CONFIG)
                .build());
        facts.add(StepResult.builder().step(OUTPUTS_STEP).source(Project.CONFIG).build());
        facts.addAll(project.workspace().observeOutputs(facts));
        return facts;
    }

    private static Map<String, String> listed(List<Node> tasks, TestCommands commands) {
        Map<String, String> kinds = new LinkedHashMap<>();
        for (Node task : tasks) {
            if (!ENDED.contains(textOf(task, "status"))) {
                String other = textOf(task, "type").toLowerCase(Locale.ROOT).contains("agent") ? "agent" : "command";
                kinds.put("task " + textOf(task, "id"), commands.runsTests(textOf(task, "command")) ? "tests" : other);
            }
        }
        return kinds;
    }

    /** A host that lists no tasks leaves only what its transcript shows. */
    private static Map<String, String> unlisted(Transcript transcript) {
        if (transcript.backgroundTestsRunning()) {
            return Map.of("unlisted tests", "tests");
        }
        return transcript.backgroundWorkRunning() ? Map.of("unlisted work", "command") : Map.of();
    }

    private static String textOf(Node task, String key) {
        return task.has(key) ? String.valueOf(task.get(key).plain()) : "";
    }
}
