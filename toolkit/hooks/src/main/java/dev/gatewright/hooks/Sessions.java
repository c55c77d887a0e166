package dev.gatewright.hooks;

import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.hooks.internal.Checkout;
import dev.gatewright.hooks.internal.Turn;
import dev.gatewright.input.Input;
import dev.gatewright.project.Project;
import dev.gatewright.project.ProjectFinder;
import dev.gatewright.text.PathText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a session for the project that it works in, and finds the checkouts that a turn has touched. */
record Sessions(ProjectFinder projects) {
    /**
     * A session, with the project whose config judges it.
     *
     * @param onDisk whether it worked on this machine. Its paths are then from the project's root
     */
    record Located(Project project, Transcript transcript, boolean onDisk) {}

    /** The project is that of the folder where the session began, unless only the agent's present one has a config. */
    Located read(Project present, Path folder, Function<Transcripts, List<Input>> inputs) {
        Transcript transcript = readFor(present, folder, inputs);
        Optional<Path> began = onDisk(transcript.folder());
        if (began.isEmpty()) {
            Transcripts reader = readerFor(present).inProject("", folder.toString(), List.of());
            boolean fromItsRoot =
                    transcript.folder().equals(PathText.fold(rootOf(present).toString()));
            return new Located(present, fromItsRoot ? transcript : reader.readLive(inputs.apply(reader)), false);
        }
        Project first = projects.find(began.get());
        return rootOf(first).equals(rootOf(present)) || (hasConfig(present) && !hasConfig(first))
                ? new Located(present, transcript, true)
                : new Located(first, readFor(first, folder, inputs), true);
    }

    /** The project's own, and each worktree that the turn worked in, unless that has since been removed. */
    List<Checkout> checkouts(Project project, Turn turn, boolean here) {
        List<Checkout> checkouts = new ArrayList<>(List.of(new Checkout("", project, here)));
        turn.moments().stream()
                .flatMap(moment -> Checkout.of(moment).stream())
                .filter(name -> !name.isEmpty())
                .distinct()
                .forEach(name -> {
                    if (here) {
                        onDisk(name).ifPresent(top -> checkouts.add(worktree(name, top, project)));
                    } else {
                        checkouts.add(new Checkout(name, project, false));
                    }
                });
        return checkouts;
    }

    /** A folder that is only named like a worktree has no project of its own, so the transcript decides there. */
    private Checkout worktree(String name, Path top, Project main) {
        Project own = projects.find(top);
        return rootOf(own).equals(top) ? new Checkout(name, own, true) : new Checkout(name, main, false);
    }

    static Transcripts readerFor(Project project) {
        return Transcripts.reading(project.commands(), project.config().filter()::counts);
    }

    static Path rootOf(Project project) {
        return project.root().toAbsolutePath().normalize();
    }

    private static Transcript readFor(Project project, Path folder, Function<Transcripts, List<Input>> inputs) {
        Path root = rootOf(project);
        List<String> worktrees =
                WorkingFolder.worktreesOf(root).stream().map(Path::toString).toList();
        Transcripts reader = readerFor(project).inProject(root.toString(), folder.toString(), worktrees);
        return reader.readLive(inputs.apply(reader));
    }

    private static boolean hasConfig(Project project) {
        return Files.exists(project.root().resolve(Project.CONFIG));
    }

    private static Optional<Path> onDisk(String folder) {
        try {
            return Optional.of(Path.of(folder)).filter(Path::isAbsolute).filter(Files::isDirectory);
        } catch (InvalidPathException elsewhere) {
            return Optional.empty();
        }
    }
}
