package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.adapters.orchestrators.internal.Records;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Artifact;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Location;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers every file that could be taken for a session's result. The rules choose among them. */
final class Results {
    private static final String UNKNOWN = "unknown";

    private final Folder run;
    private final RunState state;
    private final Project project;
    private final Map<String, SpecText> texts = new HashMap<>();

    Results(Folder run, RunState state) {
        this.run = run;
        this.state = state;
        this.project = new Project(run, state);
    }

    List<Fact> of(Launch launch) {
        Map<String, Fact> byPath = new LinkedHashMap<>();
        addAdopted(launch, byPath);
        for (String recorded : project.specFolders(launch)) {
            project.find(recorded, launch)
                    .ifPresent(folder -> folder.names().stream()
                            .filter(name -> name.endsWith(".md"))
                            .forEach(name -> folder.file(name)
                                    .ifPresent(
                                            file -> addShared(launch, Project.resolve(recorded, name), file, byPath))));
        }
        List<Fact> facts = new ArrayList<>(byPath.values());
        run.file("tasks/" + launch.id() + "/result.json").ifPresent(file -> facts.add(taskResult(launch, file)));
        return facts;
    }

    /** The file that bmad-loop read when the session ended, which stands in for it if it is gone. */
    private void addAdopted(Launch launch, Map<String, Fact> byPath) {
        state.record(launch)
                .map(record -> record.get("result_json"))
                .filter(result -> result.has("spec_file"))
                .ifPresent(result -> {
                    String path = Project.resolve(
                            state.cwd(launch), result.get("spec_file").text());
                    Instant end = launch.endedAt().orElse(launch.at());
                    byPath.put(
                            path,
                            shared(launch, path, end)
                                    .status(statusOf(result))
                                    .source(result.place())
                                    .build());
                });
    }

    /** Any file written while the session ran, and its own whenever that was, since later steps rewrite a spec. */
    private void addShared(Launch launch, String path, Input file, Map<String, Fact> byPath) {
        SpecName name = SpecName.of(path);
        Instant modified = modified(file);
        if (!launch.wasRunningAt(modified) && !isOwn(name, launch) && !byPath.containsKey(path)) {
            return;
        }
        SpecText text = texts.computeIfAbsent(file.name(), unread -> SpecText.read(file));
        byPath.put(
                path,
                shared(launch, path, modified)
                        .status(text.status().isEmpty() ? UNKNOWN : text.status())
                        .marked(text.marked() || name.isFallback())
                        .source(file.name())
                        .build());
    }

    private boolean isOwn(SpecName name, Launch launch) {
        if (name.isFallback() || !state.label(launch).isEmpty()) {
            return name.isFallbackOf(launch);
        }
        return state.spec(launch).map(SpecName::of).equals(Optional.of(name))
                || state.storyOf(name, launch).equals(Optional.of(launch.story()));
    }

    private Artifact.Builder shared(Launch launch, String path, Instant modified) {
        return Artifact.builder()
                .session(launch.id())
                .path(path)
                .modifiedAt(modified)
                .story(state.storyOf(SpecName.of(path), launch).orElse(null));
    }

    private Fact taskResult(Launch launch, Input file) {
        Node result = Records.object(file);
        String path = ".bmad-loop/runs/" + state.id() + "/tasks/" + launch.id() + "/result.json";
        return Artifact.builder()
                .session(launch.id())
                .path(Project.resolve(state.project(), path))
                .modifiedAt(modified(file))
                .status(statusOf(result))
                .location(Location.TASK)
                .source(result.place())
                .build();
    }

    /** Some workflows, such as triage, give no status: writing the result is their last act. */
    private static String statusOf(Node result) {
        boolean critical = result.get("escalations").items().stream()
                .anyMatch(item -> item.has("severity")
                        && Records.word(item.get("severity")).equals("critical"));
        return critical
                ? "blocked"
                : result.get("status").optionalText().orElse(result.has("workflow") ? "done" : UNKNOWN);
    }

    private static Instant modified(Input file) {
        try {
            return Files.getLastModifiedTime(file.path().orElseThrow()).toInstant();
        } catch (IOException failure) {
            throw InputException.unreadable(file.name(), failure);
        }
    }
}
