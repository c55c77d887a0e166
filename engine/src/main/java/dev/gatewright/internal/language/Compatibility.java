package dev.gatewright.internal.language;

import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A gate's {@code format-1.drl} derives the conclusions that it had in format 1 and has no more. It takes part only when
 * a gate of format 1 names one of them.
 */
public final class Compatibility {
    /** Also the name of the vocabulary that gates of format 1 get in place of {@code vocabulary.dsl}. */
    static final String NAME = "format-1";

    private static final Pattern TYPE_OF_A_GATE = Pattern.compile("\\bgates\\s*\\.\\s*(\\w+)\\s*\\.\\s*(\\w+|\\*)");

    private Compatibility() {}

    /** Whether a path from the pack's root is that of a compatibility file, in a gate of format 2. */
    public static boolean isFile(String path) {
        return path.startsWith(NAME + ".drl", path.indexOf('/') + 1);
    }

    static PackSource keepNeeded(PackSource source, Formats formats) {
        List<PackFile> unused = new ArrayList<>(source.files());
        unused.removeIf(file -> !isFile(file.path()) || !formats.isCurrent(file.gate()));
        Deque<PackFile> askers = new ArrayDeque<>(source.files());
        askers.removeIf(file -> !file.holdsRules() || formats.isCurrent(file.gate()));
        while (!askers.isEmpty() && !unused.isEmpty()) {
            TYPE_OF_A_GATE
                    .matcher(Code.of(askers.pop().text()).text())
                    .results()
                    .forEach(named -> {
                        List<PackFile> asked = unused.stream()
                                .filter(file ->
                                        file.gate().equals(named.group(1).replace('_', '-')))
                                .filter(file -> named.group(2).equals("*") || declares(file, named.group(2)))
                                .toList();
                        unused.removeAll(asked);
                        askers.addAll(asked);
                    });
        }
        return new PackSource(
                source.files().stream().filter(file -> !unused.contains(file)).toList());
    }

    private static boolean declares(PackFile file, String type) {
        return Pattern.compile("\\bdeclare\\s+(?:enum\\s+)?" + type + "\\b")
                .matcher(file.text())
                .find();
    }
}
