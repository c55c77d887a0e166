package dev.gatewright.internal.pack;

import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.util.HashSet;
import java.util.Set;

/** Which gates of a pack are written in the current format. The others are in format 1. */
public record Formats(Set<String> current) {
    public static final int CURRENT = 2;

    public static Formats of(PackSource source) {
        Problems problems = new Problems();
        Set<String> current = new HashSet<>();
        for (PackFile file : source.files(PackFile.Role.GATE)) {
            problems.attempt(() -> {
                if (formatIn(Yaml.read(file.origin(), file.text())) == CURRENT) {
                    current.add(file.gate());
                }
            });
        }
        problems.refuseIfAny();
        return new Formats(current);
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
