package dev.gatewright.project;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.FileApproval;
import dev.gatewright.text.Spelling;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts a person's approval of protected files in the journal. */
record Approving(Project project, String by, @Nullable String reason) {
    private static final String DELETED = "deleted";

    /** A folder stands for the changed files beneath it. Gives the files' paths in the project. */
    List<String> append(List<Path> named) {
        Path root = project.root().toAbsolutePath().normalize();
        List<String> changed = new LiveChange(project, project.workspace())
                .change(List.of())
                .map(Change::protectedPaths)
                .orElse(List.of());
        Set<String> paths = new TreeSet<>();
        for (Path each : named) {
            Path file = project.caller()
                    .workingFolder()
                    .resolve(each)
                    .toAbsolutePath()
                    .normalize();
            if (!file.startsWith(root)) {
                throw new InputException(each.toString(), "it is outside the project", "name a file in " + root);
            }
            String path = root.relativize(file)
                    .toString()
                    .replace(file.getFileSystem().getSeparator(), "/");
            List<String> beneath = changed.stream()
                    .filter(inside -> path.isEmpty() || (inside + "/").startsWith(path + "/"))
                    .toList();
            if (beneath.isEmpty()) {
                refuseUnlessProtected(each, file, path, changed);
            }
            paths.addAll(beneath.isEmpty() ? List.of(path) : beneath);
        }
        project.append(paths.stream()
                .map(path -> FileApproval.builder()
                        .path(path)
                        .content(contentOf(project, path))
                        .by(by)
                        .reason(reason)
                        .build())
                .toList());
        return List.copyOf(paths);
    }

    /** A protected file that is not in this change may be in one that is judged with a base. */
    private void refuseUnlessProtected(Path typed, Path file, String path, List<String> changed) {
        boolean isFile =
                Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS);
        if (!isFile || !project.config().policy().protects(path)) {
            throw new InputException(
                    typed.toString(),
                    isFile ? "the config does not protect it" : "no protected file has changed there",
                    changed.isEmpty()
                            ? "see `protect` in " + Project.CONFIG + ", or name a base with --base"
                            : Spelling.suggest(path, changed));
        }
    }

    static String contentOf(Project project, String path) {
        return project.workspace().hashOf(path).orElse(DELETED);
    }
}
