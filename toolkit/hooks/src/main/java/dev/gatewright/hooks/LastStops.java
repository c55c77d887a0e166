package dev.gatewright.hooks;

import dev.gatewright.errors.InputException;
import dev.gatewright.project.Project;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps each project's latest ruling beside the sessions' files, and so out of the project. */
record LastStops(SessionFiles files) {
    /** {@code ruling} is null from the start of a stop until it is answered, so that a failure leaves no older ruling. */
    record Kept(String session, long millis, @Nullable Ruling ruling) {}

    Optional<Kept> kept(Project project) {
        return files.read(fileOf(project), Kept.class);
    }

    void keep(Project project, String session, @Nullable Ruling ruling) {
        files.write(fileOf(project), new Kept(session, Instant.now().toEpochMilli(), ruling));
    }

    LastStop of(Project project) {
        String root = Sessions.rootOf(project).toString();
        Kept kept = kept(project)
                .orElseThrow(() -> new InputException(
                        root,
                        "no hook has answered a stop in this project",
                        "check the hooks with `gatewright doctor`"));
        Ruling ruling = kept.ruling();
        Instant time = Instant.ofEpochMilli(kept.millis());
        if (ruling == null) {
            throw new InputException(
                    root,
                    "the hook began to judge a stop at " + time + ", and failed or has not finished",
                    "see why with `gatewright doctor`");
        }
        return new LastStop(kept.session(), time, ruling);
    }

    private Path fileOf(Project project) {
        Path root = Sessions.rootOf(project);
        try {
            return files.ofProject(Digests.hex(Digests.of((Files.exists(root) ? root.toRealPath() : root).toString())));
        } catch (IOException failure) {
            throw InputException.unreadable(root.toString(), failure);
        }
    }
}
