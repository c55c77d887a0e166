package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.project.Project;
import java.util.List;
import java.util.Optional;

/**
 * The project's own folder, or another git worktree of it.
 *
 * @param name as a {@link Moment} names it
 * @param project the one to judge it by, which is its own if it is on this disk
 * @param onDisk whether its files and its journal are looked at
 */
public record Checkout(String name, Project project, boolean onDisk) {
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
