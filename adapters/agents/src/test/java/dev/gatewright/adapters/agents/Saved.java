package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What is read from a host's files, which tests write with backticks for quotes. */
record Saved(List<Fact> facts) {
    static Saved of(String format, String text) {
        return of(format, Input.of("session", json(text)));
    }

    /** Asserts that one adapter alone recognises the input. */
    static Saved of(String format, Input... inputs) {
        List<Adapter> found = ClaudeSession.TRANSCRIPTS.adapters().stream()
                .filter(adapter -> adapter.recognises(inputs[0]))
                .toList();
        assertThat(found).extracting(Adapter::name).containsExactly(format);
        return new Saved(found.get(0).read(List.of(inputs)));
    }

    static Input write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Input.of(Files.writeString(file, json(text)));
    }

    static String json(String text) {
        return text.replace('`', '"');
    }

    List<SuiteRun> runs() {
        return ClaudeSession.runsIn(facts);
    }

    /** For each run, such as {@code finished 1 failed exit 1}. */
    List<String> outcomes() {
        return runs().stream()
                .map(run -> run.toMap().get("ended") + " " + run.failed() + " failed exit " + run.exitCode())
                .toList();
    }

    boolean isStale() {
        return ClaudeSession.isStale(facts);
    }

    boolean isInterrupted() {
        return facts.stream().anyMatch(fact -> fact.type().name().equals("session_end"));
    }
}
