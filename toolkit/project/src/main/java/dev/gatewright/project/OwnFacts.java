package dev.gatewright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs one of the config's {@code facts_from} commands, which prints facts as JSON Lines. */
record OwnFacts(Project project, Node command, Duration patience) {
    static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int MAX_QUOTED = 300;

    List<Fact> read(List<FactType> factTypes) {
        try {
            Path folder = Files.createTempDirectory("gatewright-facts");
            try {
                Path out = folder.resolve("out");
                run(out, folder.resolve("err"));
                return parse(Files.readAllBytes(out), factTypes);
            } finally {
                Folders.delete(folder);
            }
        } catch (IOException failure) {
            throw failed("could not be run (" + failure.getMessage() + ")");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw failed("was interrupted");
        }
    }

    private List<Fact> parse(byte[] output, List<FactType> factTypes) {
        return new String(output, UTF_8).isBlank()
                ? List.of()
                : new JournalAdapter(factTypes).read(Input.of("<" + command.text() + ">", output));
    }

    /** Its output goes to files, so that nothing that it leaves running can hold up the verdict. */
    private void run(Path out, Path err) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Shell.running(command.text()))
                .directory(project.root().toAbsolutePath().toFile())
                .redirectOutput(out.toAbsolutePath().toFile())
                .redirectError(err.toAbsolutePath().toFile());
        builder.environment().keySet().retainAll(project.caller().environment().keySet());
        builder.environment().putAll(project.caller().environment());
        builder.environment()
                .put("GATEWRIGHT_BASE", project.base().map(Base::commit).orElse(""));
        if (builder.environment().put("GATEWRIGHT_IN_FACTS_FROM", "1") != null) {
            throw failed("asks Gatewright for the facts that it is itself to give");
        }
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw failed("did not end within " + patience.toSeconds() + " seconds");
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        if (process.exitValue() != 0) {
            String said = new String(Files.readAllBytes(err), UTF_8).strip();
            throw failed("ended with exit code " + process.exitValue()
                    + (said.isEmpty() ? "" : ": " + said.substring(Math.max(0, said.length() - MAX_QUOTED))));
        }
    }

    private InputException failed(String how) {
        return command.error(
                Spelling.quote(command.text()) + " " + how, "fix the command, or take it out of `facts_from`");
    }
}
