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

    /** The host's own transcript, whichever host wrote it: Copilot CLI runs Claude Code's hooks too. */
    static List<Input> inputs(Payload stop, Transcripts reader, SessionFiles files) {
        try {
            return transcripts(stop, reader);
        } catch (InputException none) {
            Path log = files.logOf(stop);
            if (!stop.host().isLogged() || !Files.exists(log)) {
                throw none;
            }
            // The stop itself may be the only sign of a turn that called no tool.
            return List.of(Input.of(log), Input.of(Payload.NAME, stop.toLine()));
        }
    }

    private static List<Input> transcripts(Payload stop, Transcripts reader) {
        Input main = Input.of(stop.transcript());
        if (reader.adapters().stream().noneMatch(adapter -> adapter.recognises(main))) {
            throw new InputException(main.name(), "it is no transcript", "check that the host keeps one");
        }
        return SessionInputs.of(main);
    }
}
