package dev.gatewright.project;

import dev.gatewright.adapters.reports.builds.EslintAdapter;
import dev.gatewright.adapters.reports.builds.SarifAdapter;
import dev.gatewright.adapters.reports.files.JUnitAdapter;
import dev.gatewright.adapters.reports.files.TapAdapter;
import dev.gatewright.adapters.workspace.FileWatch;
import dev.gatewright.adapters.workspace.NotedFiles;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which files a run speaks for. If only its own by-products changed meanwhile, those after it. Otherwise those before
 * it, since nothing shows that the run saw the edit. The unit of work remembers them, to name what changes later.
 */
final class TestedFiles {
    private static final Pattern BY_PRODUCT = Pattern.compile("(?s)(?:.*/)?(?:[^/]*\\.(?:lock|lockb|lockfile|log|lcov)"
            + "|(?:package-lock|packages\\.lock|npm-shrinkwrap)\\.json|pnpm-lock\\.yaml|go\\.(?:work\\.)?sum|Package\\.resolved"
            + "|coverage(?:-final)?\\.(?:xml|json|out)|cover\\.out|lcov\\.info|\\.coverage\\.[^/]*)");

    /** @param edited the files that were not as they are now while it ran, by-products aside */
    record Tested(String revision, List<String> edited) {}

    private final Project project;
    private final Snapshot before;
    private final NotedFiles start;
    private final FileWatch watch;

    /** It begins a unit of work if there is none. */
    TestedFiles(Project project, boolean forBaseline) {
        this.project = project;
        before = project.workspace().snapshot();
        start = new UnitOfWork(project).startIfNone(before, forBaseline).files();
        start.remember(before);
        watch = new FileWatch(before);
    }

    /** To be started and closed with the command, so that no other time counts as the run's. */
    FileWatch watch() {
        return watch;
    }

    String revisionBefore() {
        return before.revision();
    }

    /** Call it when the command has ended. {@code reports} are the files that it is known to have written. */
    Tested afterwards(Collection<Path> reports) {
        Snapshot after = project.workspace().snapshot();
        Set<Path> written = reports.stream().map(TestedFiles::absolute).collect(Collectors.toSet());
        List<String> edited = after.changedSince(before).stream()
                .filter(path -> !BY_PRODUCT.matcher(path).matches())
                .filter(path -> !written.contains(absolute(project.root().resolve(path)))
                        && !isReport(project.root().resolve(path)))
                .toList();
        if (!edited.isEmpty()) {
            return new Tested(before.revision(), edited);
        }
        Snapshot tested = watch.asMostlySeen(after);
        start.remember(tested);
        return new Tested(tested.revision(), after.changedSince(tested));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static boolean isReport(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return false;
            }
            Input input = Input.of(file);
            return Stream.of(new JUnitAdapter(), new TapAdapter(), new SarifAdapter(), new EslintAdapter())
                    .anyMatch(adapter -> adapter.recognises(input));
        } catch (InputException unreadable) {
            return false;
        }
    }
}
