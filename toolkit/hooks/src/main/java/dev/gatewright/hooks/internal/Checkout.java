package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.project.Project;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The project's own folder, or another git worktree of it.
 *
 * @param name as a {@link Moment} names it
 * @param project the one to judge it by, which is its own if it is on this disk
 * @param onDisk whether its files and its journal are looked at
 * @param written when each of its files was last written; empty if it is not searched
 */
public record Checkout(String name, Project project, boolean onDisk, Supplier<Map<String, Instant>> written) {
    /** It is searched at once, if it is a git checkout or has a {@code .gatewright}. Any other folder could be a whole home. */
    public static Checkout here(String name, Project project) {
        return new Checkout(name, project, true, new Ahead<>(() -> {
            boolean bounded = Files.exists(project.root().resolve(Project.FOLDER))
                    || WorkingFolder.checkoutOf(project.root()).isPresent();
            return bounded ? project.workspace().lastWritten() : Map.of();
        }));
    }

    public static Checkout elsewhere(String name, Project project) {
        return new Checkout(name, project, false, Map::of);
    }

    /** The checkout of a moment, if it has one. */
    public static Optional<String> of(Moment moment) {
        if (moment instanceof Moment.Edit edit) {
            return Optional.of(edit.checkout());
        }
        if (moment instanceof Moment.Command command) {
            return Optional.of(command.checkout());
        }
        return moment instanceof Moment.Run run ? Optional.of(run.checkout()) : Optional.empty();
    }

    List<Moment> momentsIn(Transcript session) {
        return session.moments().stream()
                .filter(moment -> of(moment).filter(name::equals).isPresent())
                .toList();
    }
}
