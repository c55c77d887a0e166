package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.TaskStatus;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code state.json} knows of a run and its stories. Its paths are those of the machine that made the run. */
record RunState(Node state) {
    private static final Pattern SPEC_AFTER_COMMAND = Pattern.compile("/\\S++ ++(\\S+\\.md)(?!\\S)");

    String id() {
        return Records.name(state.get("run_id"));
    }

    String project() {
        return Records.name(state.get("project"));
    }

    Optional<String> specFolder() {
        return state.get("spec_folder").optionalText();
    }

    String cwd(Launch launch) {
        return state.get("tasks")
                .get(launch.story())
                .get("worktree_path")
                .optionalText()
                .orElse(project());
    }

    /** Whether the session finds its spec by the story's id, in the run's own folder of stories. */
    boolean resolvesById(Launch launch) {
        return state.get("source").optionalText().equals(Optional.of("stories"))
                && specFolder().isPresent()
                && label(launch).isEmpty();
    }

    /**
     * The spec that the session was given. The state keeps only the story's latest, so a prompt that names another wins.
     * bmad-loop can record its no-spec fallback as one, which would pin a session to an excuse.
     */
    Optional<String> spec(Launch launch) {
        Optional<String> latest = specOf(state.get("tasks").get(launch.story()));
        Matcher prompt = SPEC_AFTER_COMMAND.matcher(launch.prompt());
        return latest.filter(spec -> launch.prompt().contains(SpecName.of(spec).name()))
                .or(() -> prompt.lookingAt() ? Optional.of(prompt.group(1)) : latest)
                .filter(spec -> !SpecName.of(spec).isFallback());
    }

    /** The status at which the session was told, or is allowed, to stop for a person. */
    Optional<String> waitsAt(Launch launch) {
        if (!launch.answersInASpec()) {
            return Optional.empty();
        }
        if (launch.prompt().contains("Halt after planning")) {
            return Optional.of("ready-for-dev");
        }
        return Optional.of("awaiting-operator")
                .filter(status -> state.get("policy_snapshot")
                        .get("operator")
                        .get("enabled")
                        .flagOr(true));
    }

    Set<String> stories() {
        return state.get("tasks").entries().keySet();
    }

    /** The story that has a file as its spec, if only one does. */
    Optional<String> ownerOf(SpecName file) {
        List<String> owners = state.get("tasks").entries().values().stream()
                .filter(story -> specOf(story).map(SpecName::of).equals(Optional.of(file)))
                .map(Node::name)
                .toList();
        return owners.size() == 1 ? Optional.of(owners.get(0)) : Optional.empty();
    }

    /** The plugin workflow that a session ran, or {@code ""}. Older versions keep it only in the task id. */
    String label(Launch launch) {
        Matcher id = Pattern.compile(Pattern.quote(launch.story()) + "-(.+?)-\\d++(?:-g\\d++)?")
                .matcher(launch.id());
        return record(launch)
                .flatMap(record -> record.get("label").optionalText())
                .orElse(id.matches() && !id.group(1).equals(launch.role()) ? id.group(1) : "");
    }

    /** The state's own entry for a session, which it has once the session has ended. */
    Optional<Node> record(Launch launch) {
        return state.get("tasks").get(launch.story()).get("sessions").items().stream()
                .filter(record -> Records.name(record.get("task_id")).equals(launch.id()))
                .reduce((earlier, later) -> later);
    }

    /** A journal that has lost a session would leave that session unjudged. */
    void refuseIfNotAllIn(List<Launch> launches) {
        Set<String> ids = new HashSet<>(launches.stream().map(Launch::id).toList());
        Set<String> stories = new HashSet<>(launches.stream().map(Launch::story).toList());
        state.get("tasks").entries().forEach((key, story) -> {
            if (Records.word(story.get("phase")).equals("done") && !stories.contains(key)) {
                throw lost(story, "story " + Spelling.quote(key));
            }
            for (Node record : story.get("sessions").items()) {
                String id = Records.name(record.get("task_id"));
                if (Records.word(record.get("status")).equals("completed") && !ids.contains(id)) {
                    throw lost(record, Spelling.quote(id));
                }
            }
        });
    }

    /** Each story as a task, and the run as another unless it has finished. */
    List<Fact> standings(Predicate<String> isConfirmed) {
        List<Fact> facts = new ArrayList<>();
        state.get("tasks").entries().forEach((key, story) -> {
            String phase = Records.word(story.get("phase"));
            TaskStatus status = switch (phase) {
                case "done" -> TaskStatus.SUCCEEDED;
                case "escalated", "deferred" -> TaskStatus.FAILED;
                case "pending" -> TaskStatus.PENDING;
                case "awaiting-operator" -> isConfirmed.test(key) ? TaskStatus.SUCCEEDED : TaskStatus.PENDING;
                default -> TaskStatus.RUNNING;
            };
            facts.add(new Standing(status, phase).ofTask(key, story.place()).build());
        });
        unfinished().ifPresent(standing -> facts.add(standing.ofRun(id(), state.place())));
        return facts;
    }

    private Optional<Standing> unfinished() {
        if (state.get("crashed").flagOr(false)) {
            return Optional.of(new Standing(TaskStatus.FAILED, "crashed"));
        }
        if (state.get("stopped").flagOr(false)) {
            return Optional.of(Standing.CANCELED);
        }
        if (state.get("paused_reason").optionalText().isPresent()) {
            return Optional.of(new Standing(TaskStatus.PENDING, "paused"));
        }
        return state.get("finished").flagOr(false) ? Optional.empty() : Optional.of(Standing.RUNNING);
    }

    private static Optional<String> specOf(Node story) {
        return story.get("spec_file")
                .optionalText()
                .filter(spec -> !SpecName.of(spec).isFallback());
    }

    private static InputException lost(Node place, String what) {
        return place.error("the journal has no `session-start` for " + what, "restore the whole `journal.jsonl`");
    }
}
