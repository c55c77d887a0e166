package dev.gatewright.cli.project;

import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The folder whose work is judged.
 *
 * @param root the folder that holds {@code .gatewright}, or will
 */
public record Project(Path root, Config config) {
    public static final String FOLDER = ".gatewright";
    public static final String CONFIG = FOLDER + "/config.yaml";
    public static final String LOGS = FOLDER + "/logs";

    private static final String GITIGNORE = """
            # Gatewright's records of this checkout. Commit config.yaml and your gates.
            /.gitignore
            /logs/
            /*.jsonl
            /*.jsonl.*
            """;

    /** The journal that is used unless another is named. */
    public Path journal() {
        return root.resolve(FOLDER).resolve("journal.jsonl").normalize();
    }

    public WorkingFolder workspace() {
        return workspace(root, List.of());
    }

    /** A folder under this project's filter. The journals are left out, or recording a pass would make it stale. */
    public WorkingFolder workspace(Path folder, List<Path> journals) {
        List<String> globs = new ArrayList<>();
        Path top = real(folder);
        for (Path journal : journals) {
            Path file = real(journal);
            if (file.startsWith(top)) {
                StringBuilder glob = new StringBuilder();
                top.relativize(file)
                        .forEach(name -> glob.append('/').append(name.toString().replaceAll("[\\\\*?\\[]", "\\\\$0")));
                globs.addAll(List.of(glob.toString(), glob + ".pending", glob + ".torn-*"));
            }
        }
        return WorkingFolder.at(folder, config.filter(globs));
    }

    /** Makes {@code .gatewright}, with a {@code .gitignore} that keeps the journal and the logs out of git. */
    public void makeFolder() {
        Path gitignore = root.resolve(FOLDER).resolve(".gitignore");
        try {
            if (!Files.exists(gitignore, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(root.resolve(FOLDER));
                Files.writeString(gitignore, GITIGNORE);
            }
        } catch (IOException failure) {
            throw InputException.unwritable(root.resolve(FOLDER).normalize().toString(), failure);
        }
    }

    /** With links followed, as far as the path exists. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
