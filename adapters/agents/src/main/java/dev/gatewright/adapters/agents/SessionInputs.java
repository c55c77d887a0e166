package dev.gatewright.adapters.agents;

import dev.gatewright.input.Input;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files that a host has saved for one session. */
public final class SessionInputs {
    private SessionInputs() {}

    /** A session's own file, and then those of its subagents. */
    public static List<Input> of(Input session) {
        return of(List.of(session));
    }

    /** Whether a file or folder is one that a host keeps beside a session's own file, and so no session itself. */
    public static boolean isAccessory(Path path) {
        return SavedSessions.isAccessory(path);
    }

    /** The sessions' own files, and then those of their subagents, each once though it was given too. */
    static List<Input> of(List<Input> given) {
        Set<Path> found = new HashSet<>();
        List<Input> subagents = given.stream()
                .flatMap(SessionInputs::subagentsOf)
                .filter(file -> found.add(absolute(file)))
                .map(Input::of)
                .toList();
        Stream<Input> sessions = given.stream()
                .filter(input -> input.path()
                        .map(SessionInputs::absolute)
                        .filter(found::contains)
                        .isEmpty());
        return Stream.concat(sessions, subagents.stream()).toList();
    }

    private static Stream<Path> subagentsOf(Input session) {
        return session.path().stream()
                .flatMap(file -> Layout.of(session).stream()
                        .flatMap(layout -> SavedSessions.subagentsOf(layout, session, file).stream()));
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
