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
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a session for the project that it works in, and finds the checkouts that a turn has touched. */
record Sessions(ProjectFinder projects) {
    /** A session, with the checkout that its paths are from. That is not on the disk if the session worked on another machine. */
    record Located(Checkout home, Transcript transcript) {
        Project project() {
            return home.project();
        }
    }

    /** The project is that of the folder where the session began, unless only the agent's present one has a config. */
    Located read(Project present, Path folder, Function<Transcripts, List<Input>> inputs) {
        Checkout likely = Checkout.here("", present);
        Transcript transcript = readFor(present, folder, inputs);
        Optional<Path> began = onDisk(transcript.folder());
        if (began.isEmpty()) {
            Transcripts reader = readerFor(present).inProject("", folder.toString(), List.of());
            boolean fromItsRoot =
                    transcript.folder().equals(PathText.fold(rootOf(present).toString()));
            return new Located(
                    Checkout.elsewhere("", present), fromItsRoot ? transcript : reader.readLive(inputs.apply(reader)));
        }
        Project first = projects.find(began.get());
        return rootOf(first).equals(rootOf(present)) || (hasConfig(present) && !hasConfig(first))
                ? new Located(likely, transcript)
                : new Located(Checkout.here("", first), readFor(first, folder, inputs));
    }

    /** The project's own, and each worktree that the turn worked in, unless that has since been removed. */
    List<Checkout> checkouts(Checkout home, Turn turn) {
        if (!home.onDisk()) {
            return elsewhere(home.project(), turn);
        }
        Stream<Checkout> worktrees = worktreesIn(turn)
                .flatMap(name -> onDisk(name).map(top -> worktree(name, top, home.project())).stream());
        return Stream.concat(Stream.of(home), worktrees).toList();
    }

    /** The same for a session whose files are not on this disk, or no longer as it left them. */
    static List<Checkout> elsewhere(Project project, Turn turn) {
        return Stream.concat(Stream.of(""), worktreesIn(turn))
                .map(name -> Checkout.elsewhere(name, project))
                .toList();
    }

    private static Stream<String> worktreesIn(Turn turn) {
        return turn.moments().stream()
                .flatMap(moment -> Checkout.of(moment).stream())
                .filter(name -> !name.isEmpty())
                .distinct();
    }

    /** A folder that is only named like a worktree has no project of its own, so the transcript decides there. */
    private Checkout worktree(String name, Path top, Project main) {
        Project own = projects.find(top);
        return rootOf(own).equals(top) ? Checkout.here(name, own) : Checkout.elsewhere(name, main);
    }

    static Transcripts readerFor(Project project) {
        return Transcripts.reading(project.commands(), project.config().filter()::counts)
                .declaring(project.config().checkCommands());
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
