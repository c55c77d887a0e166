package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.HookEvent;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's hook events, from its own folder and from the user's state folder, where newer versions put them. */
final class HookEvents {
    private static final int TAG_DIGITS = 16;

    private final RunState state;
    private final Map<String, List<Node>> byTask = new HashMap<>();

    HookEvents(Folder run, RunState state, Map<String, String> environment) {
        this.state = state;
        String tag = Digests.hex(Digests.of(state.project())).substring(0, TAG_DIGITS);
        load(run.folder("events"));
        stateRoot(environment)
                .flatMap(root -> Folder.at(String.join("/", root, tag, state.id(), "events")))
                .ifPresent(this::load);
        byTask.values().forEach(events -> events.sort(comparing(HookEvents::time)));
    }

    List<Fact> of(Launch launch) {
        return own(launch)
                .<Fact>map(event -> HookEvent.builder()
                        .session(launch.id())
                        .event(event.get("event").text())
                        .source(event.place())
                        .build())
                .toList();
    }

    boolean hasStop(Launch launch) {
        return own(launch).anyMatch(event -> is(event, "stop"));
    }

    /** Without those of an earlier launch of the id, of an agent that the session started, or of Copilot's subagents. */
    private Stream<Node> own(Launch launch) {
        List<Node> events = byTask.getOrDefault(launch.id(), List.of()).stream()
                .filter(event -> !time(event).isBefore(launch.at()))
                .toList();
        Optional<String> parent = events.stream()
                .filter(event -> is(event, "sessionstart"))
                .findFirst()
                .flatMap(HookEvents::agentSession)
                .or(() -> state.record(launch).flatMap(HookEvents::agentSession));
        boolean copilot = launch.adapter().equals("copilot");
        return events.stream()
                .filter(event -> parent.isEmpty()
                        || agentSession(event).isEmpty()
                        || agentSession(event).equals(parent))
                .filter(event -> !(copilot
                        && is(event, "stop")
                        && event.get("transcript_path").optionalText().isEmpty()));
    }

    private void load(Folder folder) {
        for (String name : folder.names()) {
            if (name.endsWith(".json")) {
                // bmad-loop passes over an event that it cannot read.
                folder.file(name)
                        .flatMap(Records::objectIfWhole)
                        .filter(event -> hasText(event, "event") && hasText(event, "task_id"))
                        .ifPresent(event -> byTask.computeIfAbsent(
                                        event.get("task_id").text(), task -> new ArrayList<>())
                                .add(event));
            }
        }
    }

    private static Optional<String> stateRoot(Map<String, String> environment) {
        return beneath(environment, "BMAD_LOOP_STATE_DIR", "")
                .or(() -> beneath(environment, "XDG_STATE_HOME", "/bmad-loop"))
                .or(() -> beneath(environment, "LOCALAPPDATA", "/bmad-loop/state"))
                .or(() -> beneath(environment, "HOME", "/.local/state/bmad-loop"));
    }

    private static Optional<String> beneath(Map<String, String> environment, String variable, String rest) {
        return Optional.ofNullable(environment.get(variable))
                .filter(root -> !root.isEmpty())
                .map(root -> root + rest);
    }

    private static boolean hasText(Node event, String key) {
        return event.get(key).isText() && !event.get(key).text().isEmpty();
    }

    private static boolean is(Node event, String name) {
        return Spelling.squash(Records.name(event.get("event"))).equals(name);
    }

    private static Optional<String> agentSession(Node event) {
        return event.get("session_id").optionalText();
    }

    private static Instant time(Node event) {
        return Instant.EPOCH.plusNanos(event.get("ts").optionalWhole().orElse(0L));
    }
}
