package example;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.gatewright.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Copies of the agent's files, each named after the build cycle that saw them. Either step is safe to repeat. */
record Checkpoints(Path work, Path store) {
    void save(long seq) throws IOException {
        if (Files.notExists(of(seq))) {
            Path part = Files.createDirectories(store.resolve("part"));
            replace(part, work);
            Files.move(part, of(seq), ATOMIC_MOVE);
        }
    }

    void restore(long seq) throws IOException {
        replace(work, of(seq).toRealPath());
    }

    private Path of(long seq) {
        return store.resolve(Long.toString(seq));
    }

    /** The logs of runs are evidence, and outlast a rollback. */
    private static boolean isWork(Path top, Path path) {
        return !path.startsWith(top.resolve(Project.FOLDER));
    }

    private static void replace(Path folder, Path source) throws IOException {
        try (Stream<Path> old = Files.walk(folder)) {
            for (Path path : old.skip(1)
                    .filter(path -> isWork(folder, path))
                    .sorted(Comparator.reverseOrder())
                    .toList()) {
                Files.delete(path);
            }
        }
        try (Stream<Path> wanted = Files.walk(source)) {
            for (Path path : wanted.skip(1).filter(path -> isWork(source, path)).toList()) {
                Files.copy(path, folder.resolve(source.relativize(path)), COPY_ATTRIBUTES, NOFOLLOW_LINKS);
            }
        }
    }
}
