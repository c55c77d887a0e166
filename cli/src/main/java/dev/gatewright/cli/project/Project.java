package dev.gatewright.cli.project;

import dev.gatewright.adapters.workspace.WorkingFolder;
import java.nio.file.Path;

/**
 * The folder whose work is judged.
 *
 * @param root the folder that holds {@code .gatewright}, or will
 */
public record Project(Path root, Config config) {
    public static final String FOLDER = ".gatewright";
    public static final String CONFIG = FOLDER + "/config.yaml";

    /** The journal that is used unless another is named. */
    public Path journal() {
        return root.resolve(FOLDER).resolve("journal.jsonl").normalize();
    }

    public WorkingFolder workspace() {
        return WorkingFolder.at(root, config.filter());
    }
}
