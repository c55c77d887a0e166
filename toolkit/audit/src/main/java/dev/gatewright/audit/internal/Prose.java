package dev.gatewright.audit.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What {@code prose.mustache} shows: a sentence, in which what stands between two backticks is code. */
public record Prose(List<Part> parts) {
    public record Part(String text, boolean isCode) {}

    public static Prose of(String sentence) {
        String[] pieces = sentence.split("`", -1);
        List<Part> parts = new ArrayList<>();
        for (int index = 0; index < pieces.length; index++) {
            boolean opened = index % 2 == 1;
            boolean closed = index < pieces.length - 1;
            parts.add(new Part(opened && !closed ? "`" + pieces[index] : pieces[index], opened && closed));
        }
        return new Prose(parts);
    }

    /** Names as code, with commas between them. */
    public static Prose codes(Collection<String> names) {
        List<Part> parts = new ArrayList<>();
        for (String name : names) {
            if (!parts.isEmpty()) {
                parts.add(new Part(", ", false));
            }
            parts.add(new Part(name, true));
        }
        return new Prose(parts);
    }
}
