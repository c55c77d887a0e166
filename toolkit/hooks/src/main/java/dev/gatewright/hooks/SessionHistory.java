package dev.gatewright.hooks;

import dev.gatewright.adapters.agents.SessionInputs;
import dev.gatewright.adapters.agents.Transcripts;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the files that tell what a session has done. */
final class SessionHistory {
    private SessionHistory() {}

    static List<Input> inputs(Payload stop, Transcripts reader, SessionFiles files) {
        return stop.host().isLogged() ? log(stop, files) : transcripts(stop, reader);
    }

    /** The stop itself comes last, since it may be the only sign of a turn that called no tool. */
    private static List<Input> log(Payload stop, SessionFiles files) {
        Path log = files.logOf(stop);
        if (!Files.exists(log)) {
            throw new InputException(
                    log.toString(),
                    "no hook has logged this session",
                    "check with `gatewright doctor` that all the hooks are installed, and that the host trusts them");
        }
        return List.of(Input.of(log), Input.of(Payload.NAME, stop.toLine()));
    }

    private static List<Input> transcripts(Payload stop, Transcripts reader) {
        Path file = stop.transcript();
        Input main = Input.of(file);
        if (reader.adapters().stream().noneMatch(adapter -> adapter.recognises(main))) {
            throw new InputException(main.name(), "it is no transcript", "check that the host keeps one");
        }
        return SessionInputs.of(main);
    }
}
