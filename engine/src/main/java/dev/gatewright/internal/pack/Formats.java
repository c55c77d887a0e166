package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which gates of a pack are written in the current format. The others are in format 1. */
public record Formats(Set<String> current) {
    public static final int CURRENT = 2;

    public static Formats of(PackSource source) {
        Problems problems = new Problems();
        List<Extension> extensions = new ArrayList<>();
        problems.attempt(() -> extensions.addAll(Extension.in(source)));
        Map<String, Integer> formats = new HashMap<>();
        for (PackFile file : source.files(PackFile.Role.GATE)) {
            if (extensions.stream().noneMatch(extension -> extension.holds(file))) {
                problems.attempt(() -> formats.put(file.gate(), formatIn(Yaml.read(file.origin(), file.text()))));
            }
        }
        problems.refuseIfAny();
        extensions.forEach(extension -> problems.attempt(() -> extension.requireItsGate(formats)));
        problems.refuseIfAny();
        formats.values().removeIf(format -> format != CURRENT);
        return new Formats(formats.keySet());
    }

    /** The format that a gate.yaml names. */
    public static int formatIn(Node yaml) {
        long format = yaml.get("format").optionalWhole().orElse(1L);
        if (format < 1 || format > CURRENT) {
            throw yaml.get("format")
                    .error(
                            "the gate is in format " + format + ", and this version reads format 1 or " + CURRENT,
                            format < 1 ? "write `format: " + CURRENT + "`" : "use a newer Gatewright");
        }
        return (int) format;
    }

    public boolean isCurrent(String gate) {
        return current.contains(gate);
    }
}
