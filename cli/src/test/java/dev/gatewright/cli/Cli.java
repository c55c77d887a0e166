package dev.gatewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs commands in this process, in a test's own folder, which is also their {@code HOME}. */
public final class Cli {
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private String input = "";
    private boolean watched;

    /** What a command did. Paths in the test's folder are shown as relative, as a user in it would see them. */
    public record Result(int exit, String out, String err) {
        public Node json() {
            return Documents.json("output", 1, out);
        }

        public List<Node> jsonLines() {
            return out.lines().map(line -> Documents.json("output", 1, line)).toList();
        }

        /** The codes of the findings of a verdict in JSON. */
        public List<String> codes() {
            return json().get("findings").items().stream()
                    .map(finding -> finding.get("code").text())
                    .toList();
        }
    }

    private Cli(Path folder) {
        this.folder = folder;
        environment.put("HOME", folder.toString());
        environment.put("PATH", System.getenv("PATH"));
    }

    public static Cli in(Path folder) {
        return new Cli(folder);
    }

    public Cli input(String text) {
        input = text;
        return this;
    }

    public Cli variable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** As if a person were watching both streams. */
    public Cli onScreen() {
        watched = true;
        return this;
    }

    /** Writes a file, with its folders. */
    public Cli file(String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return this;
    }

    public Result run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int exit = Main.run(
                new Terminal(in, out, err, folder, environment, new Terminal.Screens(watched, watched)), arguments);
        return new Result(exit, relative(out), relative(err));
    }

    private String relative(ByteArrayOutputStream stream) {
        return stream.toString(UTF_8).replace(folder + "/", "");
    }
}
