package dev.gatewright.audit.formats;

import dev.gatewright.Finding;
import dev.gatewright.facts.CheckEdit;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FileChange;
import dev.gatewright.facts.ProtectedFile;
import dev.gatewright.facts.TestEdit;
import dev.gatewright.text.PathText;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file that a CI system can link to.
 *
 * @param file with forward slashes, and relative if it lies in the working folder
 * @param line from 1; 0 if there is none
 */
record Place(String file, int line) {
    private static final Pattern LINE = Pattern.compile(":(\\d{1,9})\\z");

    /** Where a finding's evidence was read, or else the input as a whole. A stream such as {@code <stdin>} is no file. */
    static List<Place> of(Finding finding, Outcome outcome, View view) {
        String folder = view.folder().toString().replace('\\', '/') + "/";
        List<String> sources = finding.evidence().stream()
                .sorted(Comparator.comparing(fact -> !isOfTheChange(fact)))
                .map(Fact::source)
                .filter(Objects::nonNull)
                .toList();
        return (sources.isEmpty() ? Stream.of(outcome.input()) : sources.stream())
                .filter(source -> !source.isEmpty() && !source.startsWith("<") && !source.equals("-"))
                .map(source -> source.replace('\\', '/'))
                .map(source -> parse(from(folder, source)))
                .distinct()
                .toList();
    }

    /** A reviewer looks at the changed line, and not at the journal. */
    private static boolean isOfTheChange(Fact fact) {
        return fact instanceof FileChange
                || fact instanceof TestEdit
                || fact instanceof CheckEdit
                || fact instanceof ProtectedFile;
    }

    /** A relative source starts at this process's working folder, which may lie beneath the one that places start at. */
    private static String from(String folder, String source) {
        String working = Path.of("").toAbsolutePath().toString().replace('\\', '/') + "/";
        String whole = PathText.root(source).isEmpty() && working.startsWith(folder) ? working + source : source;
        return whole.startsWith(folder) ? whole.substring(folder.length()) : source;
    }

    private static Place parse(String source) {
        Matcher line = LINE.matcher(source);
        return line.find()
                ? new Place(source.substring(0, line.start()), Integer.parseInt(line.group(1)))
                : new Place(source, 0);
    }
}
