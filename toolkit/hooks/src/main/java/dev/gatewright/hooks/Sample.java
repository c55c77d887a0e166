package dev.gatewright.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.json.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A made-up turn in the shapes that a host really writes: an edit, and a test run whose exit code a pipe hides. The agent
 * works in a folder that does not exist, so the project above it gives the config and no file of it is touched.
 */
final class Sample {
    static final String TEST_COMMAND = "pytest -q";
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w++)}}");

    private final Host host;
    private final boolean red;
    private final Path transcript;
    private final Map<String, String> values;

    /** @param transcript where the transcript is to be written */
    Sample(Host host, boolean red, Path project, Path transcript) {
        this.host = host;
        this.red = red;
        this.transcript = transcript;
        Path folder = project.toAbsolutePath().resolve("gatewright-doctor").normalize();
        this.values = Map.of(
                "session",
                UUID.randomUUID().toString(),
                "time",
                Instant.now().toString(),
                "folder",
                folder.toString(),
                "uri",
                folder.toUri().toString(),
                "transcript",
                transcript.toString(),
                "command",
                TEST_COMMAND + " | tail -n 5",
                "summary",
                red ? "1 failed, 1 passed in 0.01s" : "2 passed in 0.01s");
    }

    boolean isRed() {
        return red;
    }

    String name() {
        return red ? "red" : "green";
    }

    /** Writes the transcript, and gives the payload of the stop. */
    String stop() throws IOException {
        Files.writeString(transcript, filled("transcript.jsonl"));
        return filled("stop.json");
    }

    private String filled(String template) throws IOException {
        String name = "samples/" + host.id() + "/" + template;
        try (InputStream bytes = Objects.requireNonNull(Sample.class.getResourceAsStream(name))) {
            return BLANK.matcher(new String(bytes.readAllBytes(), UTF_8)).replaceAll(blank -> {
                String quoted = JsonText.line(Objects.requireNonNull(values.get(blank.group(1))));
                return Matcher.quoteReplacement(quoted.substring(1, quoted.length() - 1));
            });
        }
    }
}
