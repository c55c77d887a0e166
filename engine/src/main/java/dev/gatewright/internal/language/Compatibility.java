package dev.gatewright.internal.language;

import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A gate's {@code format-1.drl} derives the conclusions that it had in format 1 and has no more. It takes part only when
 * a gate of format 1 names one of them.
 *
 * <p>Format 1 could also insert a built-in marker, such as {@code Reported}, to keep the rules below from firing. Where
 * the file declares {@code InsertedReported}, that is inserted in its place, so that the file can tell it from the gate's own.
 */
public final class Compatibility {
    /** Also the name of the vocabulary that gates of format 1 get in place of {@code vocabulary.dsl}. */
    static final String NAME = "format-1";

    private static final Pattern TYPE_OF_A_GATE = Pattern.compile("\\bgates\\s*\\.\\s*(\\w+)\\s*\\.\\s*(\\w+|\\*)");

    private static final Pattern INSERTION = Pattern.compile("\\binsert\\s*\\(\\s*new\\s+([\\w.]+)");
    private static final String INSERTED = "Inserted";

    private Compatibility() {}

    /** Whether a path from the pack's root is that of a compatibility file, in a gate of format 2. */
    public static boolean isFile(String path) {
        return path.startsWith(NAME + ".drl", path.indexOf('/') + 1);
    }

    static PackSource resolve(PackSource written, Formats formats) {
        PackSource source = new PackSource(written.files().stream()
                .map(file -> file.holdsRules() && !formats.isCurrent(file.gate())
                        ? withMarkers(file, written, formats)
                        : file)
                .toList());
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
                                .filter(file -> named.group(2).equals("*") || file.declares(named.group(2)))
                                .toList();
                        unused.removeAll(asked);
                        askers.addAll(asked);
                    });
        }
        return new PackSource(
                source.files().stream().filter(file -> !unused.contains(file)).toList());
    }

    private static PackFile withMarkers(PackFile file, PackSource source, Formats formats) {
        Edits edits = new Edits(file.text());
        for (MatchResult insertion :
                INSERTION.matcher(Code.of(file.text()).text()).results().toList()) {
            String name = insertion.group(1).replaceFirst(".*\\.", "");
            source.files().stream()
                    .filter(other ->
                            isFile(other.path()) && formats.isCurrent(other.gate()) && other.declares(INSERTED + name))
                    .map(other -> GateSpec.packageOf(other.gate()) + ".")
                    .filter(prefix -> insertion.group(1).equals(prefix + name)
                            || (insertion.group(1).equals(name) && imports(file.gate(), prefix, name, source)))
                    .findFirst()
                    .ifPresent(prefix -> edits.replace(Span.of(insertion, 1), prefix + INSERTED + name));
        }
        return file.withText(edits.apply());
    }

    /** The files of a gate share their imports, and its own type comes before one that a star imports. */
    private static boolean imports(String gate, String prefix, String type, PackSource source) {
        Pattern line = Pattern.compile("\\bimport\\s+" + Pattern.quote(prefix) + "(?:" + type + "\\b|\\*)");
        List<PackFile> own = source.files().stream()
                .filter(file -> file.holdsRules() && file.gate().equals(gate))
                .toList();
        return own.stream().noneMatch(file -> file.declares(type))
                && own.stream()
                        .anyMatch(file ->
                                line.matcher(Code.of(file.text()).text()).find());
    }
}
