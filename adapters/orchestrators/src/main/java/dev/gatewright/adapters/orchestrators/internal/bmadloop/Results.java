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
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Gathers every file that could be taken for a session's result. The rules choose among them. */
final class Results {
    private static final String UNKNOWN = "unknown";

    private final Folder run;
    private final RunState state;
    private final Project project;
    private final Set<String> stories;
    private final Map<String, SpecText> texts = new HashMap<>();

    Results(Folder run, RunState state) {
        this.run = run;
        this.state = state;
        this.project = new Project(run, state);
        this.stories = project.stories();
    }

    List<Fact> of(Launch launch) {
        List<Fact> facts = new ArrayList<>(launch.answersInASpec() ? specs(launch) : List.of());
        run.file("tasks/" + launch.id() + "/result.json")
                .flatMap(file -> taskResult(launch, file))
                .ifPresent(facts::add);
        return facts;
    }

    /** Whether a person has confirmed the story that a session parked. That changes its spec, and not the run. */
    boolean isConfirmed(Launch launch) {
        return state.spec(launch)
                .map(spec -> Project.resolve(state.cwd(launch), spec))
                .flatMap(spec -> project.find(Project.resolve(spec, ".."), launch)
                        .flatMap(folder -> folder.file(SpecName.of(spec).name())))
                .map(SpecText::read)
                .filter(text -> text.confirmed() && text.status().equals("done"))
                .isPresent();
    }

    /** Where a file that bmad-loop read has since changed or gone, the record of what it said stands in for it. */
    private Collection<Fact> specs(Launch launch) {
        Readback readback = new Readback(run, state, launch);
        Map<String, Fact> byPath = new TreeMap<>();
        readback.read()
                .forEach((path, record) -> byPath.put(
                        path,
                        shared(launch, path)
                                .modifiedAt(launch.endedAt().orElse(launch.at()))
                                .status(statusOf(record))
                                .source(record.place())
                                .build()));
        for (String recorded : project.specFolders(launch)) {
            project.find(recorded, launch).ifPresent(folder -> {
                for (String name : folder.names()) {
                    String path = Project.resolve(recorded, name);
                    Optional.of(name)
                            .filter(markdown -> markdown.endsWith(".md"))
                            .flatMap(folder::file)
                            .flatMap(file -> spec(launch, readback, path, file))
                            .ifPresent(fact -> byPath.put(path, fact));
                }
            });
        }
        return byPath.values();
    }

    /** Any file written while the session ran, and its own whenever that was. */
    private Optional<Fact> spec(Launch launch, Readback readback, String path, Input file) {
        SpecName name = SpecName.of(path);
        Instant modified = modified(file);
        boolean own = isOwn(name, launch);
        if (!launch.wasRunningAt(modified) && (!own || readback.read().containsKey(path))) {
            return Optional.empty();
        }
        SpecText text = texts.computeIfAbsent(file.name(), unread -> SpecText.read(file));
        boolean marked = text.marked() || name.isFallback();
        return Optional.of(shared(launch, path)
                .modifiedAt(marked && readback.isSilent() ? byTheEnd(modified, launch) : modified)
                .status(text.status().isEmpty() ? UNKNOWN : text.status())
                .summaryStatus(text.summaryStatus())
                .marked(marked)
                .unchanged(readback.foundUnchanged(path))
                .unread(readback.passedOver(path, marked))
                .source(file.name())
                .build());
    }

    private boolean isOwn(SpecName name, Launch launch) {
        if (name.isFallback() || !state.label(launch).isEmpty()) {
            return name.isFallbackOf(launch);
        }
        return state.spec(launch).map(SpecName::of).equals(Optional.of(name))
                || storyOf(name, launch).equals(Optional.of(launch.story()));
    }

    private Optional<String> storyOf(SpecName name, Launch launch) {
        return state.resolvesById(launch)
                ? Optional.of(name.storyById(stories))
                : name.story(stories).or(() -> state.ownerOf(name));
    }

    private Artifact.Builder shared(Launch launch, String path) {
        SpecName name = SpecName.of(path);
        boolean owed = state.label(launch).isEmpty()
                ? name.story(stories).equals(Optional.of(launch.story()))
                : name.isFallbackOf(launch);
        return Artifact.builder()
                .session(launch.id())
                .path(path)
                .story(storyOf(name, launch).orElse(null))
                .owed(owed);
    }

    /** A torn file is no result to bmad-loop, so it is an error only where bmad-loop once read it. */
    private Optional<Fact> taskResult(Launch launch, Input file) {
        boolean wasRead = launch.isCompleted() && !launch.answersInASpec();
        String path = ".bmad-loop/runs/" + state.id() + "/tasks/" + launch.id() + "/result.json";
        return (wasRead ? Optional.of(Records.object(file)) : Records.objectIfWhole(file))
                .map(result -> Artifact.builder()
                        .session(launch.id())
                        .path(Project.resolve(state.project(), path))
                        .modifiedAt(wasRead ? byTheEnd(modified(file), launch) : modified(file))
                        .status(launch.answersInASpec() ? UNKNOWN : statusOf(result))
                        .location(Location.TASK)
                        .unread(launch.answersInASpec())
                        .source(result.place())
                        .build());
    }

    /** A result that bmad-loop read was there when the session ended, whatever time a merge or a copy gave it. */
    private static Instant byTheEnd(Instant modified, Launch launch) {
        return launch.endedAt().filter(modified::isAfter).orElse(modified);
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
