package dev.gatewright.adapters.orchestrators.internal.bmadloop;

import dev.gatewright.adapters.orchestrators.internal.Folder;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.PathText;
import dev.gatewright.text.Yaml;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the folders of a project, which may have moved since the run and lost its worktrees. */
final class Project {
    private static final String ROOT = "{project-root}";
    private static final String USUAL_SPECS = "_bmad-output/implementation-artifacts";

    private final RunState state;
    private final String here;
    private final String sharedSpecs;

    Project(Folder run, RunState state) {
        this.state = state;
        String runPath = PathText.fold(run.path().toAbsolutePath().toString());
        int end = runPath.lastIndexOf("/.bmad-loop/");
        this.here = end < 0 ? state.project() : runPath.substring(0, end + 1);
        this.sharedSpecs = Folder.at(here)
                .flatMap(root -> root.file("_bmad/bmm/config.yaml"))
                .flatMap(config -> Yaml.read(config.name(), config.text())
                        .get("implementation_artifacts")
                        .optionalText())
                .orElse(USUAL_SPECS)
                .replace(ROOT, ".");
    }

    /** The keys of the stories in this run and on the sprint board, which has those of other runs too. */
    Set<String> stories() {
        Set<String> keys = new HashSet<>(state.stories());
        try {
            Folder.at(resolve(here, sharedSpecs))
                    .flatMap(folder -> folder.file("sprint-status.yaml"))
                    .ifPresent(board -> keys.addAll(Yaml.read(board.name(), board.text())
                            .get("development_status")
                            .entries()
                            .keySet()));
            return keys;
        } catch (InputException editedSince) {
            return state.stories();
        }
    }

    static String resolve(String folder, String path) {
        String folded = PathText.fold(path);
        return PathText.root(folded).isEmpty() ? PathText.fold(folder + "/" + folded) : folded;
    }

    /** Where a session could have left a result, by the paths that it knew. */
    List<String> specFolders(Launch launch) {
        Optional<String> stories = state.specFolder().map(folder -> folder + "/stories");
        Optional<String> own = state.spec(launch).map(spec -> spec + "/..");
        return (state.resolvesById(launch) ? Stream.of(stories) : Stream.of(Optional.of(sharedSpecs), stories, own))
                .flatMap(Optional::stream)
                .map(folder -> resolve(state.cwd(launch), folder))
                .distinct()
                .toList();
    }

    /** Where a recorded folder is now. What a removed worktree held has been merged into the project. */
    Optional<Folder> find(String recorded, Launch launch) {
        return Folder.at(moved(recorded, state.project())).or(() -> Folder.at(moved(recorded, state.cwd(launch))));
    }

    private String moved(String recorded, String from) {
        String prefix = PathText.fold(from) + "/";
        String folder = recorded + "/";
        return folder.startsWith(prefix) ? resolve(here, folder.substring(prefix.length())) : recorded;
    }
}
