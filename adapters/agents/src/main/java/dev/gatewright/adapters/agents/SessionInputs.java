package dev.gatewright.adapters.agents;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files that a host has saved for one session. */
public final class SessionInputs {
    private SessionInputs() {}

    /** A session's own file, and then those of its subagents. */
    public static List<Input> of(Input session) {
        if (session.path().isEmpty()) {
            return List.of(session);
        }
        Path subagents = Path.of(session.path().get().toString().replaceFirst("\\.jsonl$", ""), "subagents");
        if (!Files.isDirectory(subagents)) {
            return List.of(session);
        }
        try (Stream<Path> paths = Files.walk(subagents)) {
            Stream<Path> others =
                    paths.filter(path -> String.valueOf(path.getFileName()).matches("agent-.*\\.jsonl"));
            return Stream.concat(Stream.of(session), others.sorted().map(Input::of))
                    .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(subagents.toString(), failure);
        }
    }
}
