package dev.gatewright.adapters.orchestrators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Writes small inputs, with {@code '} for JSON's {@code "}, and shows facts in short. */
final class Fixtures {
    private Fixtures() {}

    static Input input(String... lines) {
        return Input.of("log", json(lines));
    }

    /** Compresses a file whose name ends in {@code .gz}. */
    static Path write(Path folder, String name, String... lines) {
        Path file = folder.resolve(name);
        try {
            Files.createDirectories(file.getParent());
            try (OutputStream raw = Files.newOutputStream(file);
                    OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(raw) : raw) {
                out.write(json(lines).getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return file;
    }

    /** The given fields of each fact of a type, with {@code -} for one that is absent. */
    static List<String> show(List<Fact> facts, String type, String... fields) {
        return facts.stream()
                .filter(fact -> fact.type().name().equals(type))
                .map(Fact::toMap)
                .map(values -> show(values, fields))
                .toList();
    }

    static List<String> states(List<Fact> facts) {
        return show(facts, "task_state", "task", "status", "workflow_state");
    }

    private static String show(Map<String, Object> values, String... fields) {
        return Stream.of(fields)
                .map(field -> String.valueOf(values.getOrDefault(field, "-")))
                .collect(joining(" "));
    }

    private static String json(String... lines) {
        return String.join("\n", lines).replace('\'', '"');
    }
}
