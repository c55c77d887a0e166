package dev.gatewright.project;

import dev.gatewright.adapters.reports.builds.EslintAdapter;
import dev.gatewright.adapters.reports.builds.SarifAdapter;
import dev.gatewright.adapters.reports.files.JUnitAdapter;
import dev.gatewright.adapters.reports.files.TapAdapter;
import dev.gatewright.adapters.workspace.Snapshot;
import dev.gatewright.adapters.workspace.WorkingFolder;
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
 * The revision that a run speaks for. If only its own by-products changed meanwhile, that is the revision after it.
 * Otherwise it is the one before, since nothing shows that the run saw the edit.
 *
 * @param edited the other files that changed
 */
record TestedRevision(String revision, List<String> edited) {
    private static final Pattern BY_PRODUCT = Pattern.compile("(?s)(?:.*/)?(?:[^/]*\\.(?:lock|lockb|lockfile|log|lcov)"
            + "|(?:package-lock|packages\\.lock|npm-shrinkwrap)\\.json|pnpm-lock\\.yaml|go\\.(?:work\\.)?sum|Package\\.resolved"
            + "|coverage(?:-final)?\\.(?:xml|json|out)|cover\\.out|lcov\\.info|\\.coverage\\.[^/]*)");

    /** {@code reports} are the files that the run is known to have written. */
    static TestedRevision of(Snapshot before, WorkingFolder workspace, Path root, Collection<Path> reports) {
        Snapshot after = workspace.snapshot();
        Set<Path> written = reports.stream().map(TestedRevision::absolute).collect(Collectors.toSet());
        List<String> edited = after.changedSince(before).stream()
                .filter(path -> !BY_PRODUCT.matcher(path).matches())
                .filter(path -> !written.contains(absolute(root.resolve(path))) && !isReport(root.resolve(path)))
                .toList();
        return new TestedRevision((edited.isEmpty() ? after : before).revision(), edited);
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
