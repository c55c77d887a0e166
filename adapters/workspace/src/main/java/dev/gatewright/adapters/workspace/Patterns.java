package dev.gatewright.adapters.workspace;

import dev.gatewright.internal.text.Logging;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;

/** The lines of one {@code .gitignore}. */
final class Patterns {
    static {
        Logging.startQuietly();
    }

    private static final Pattern BRACKETS = Pattern.compile("\\[[^\\[\\]]*+]");

    private final IgnoreNode rules;

    Patterns(List<String> lines) {
        rules = new IgnoreNode(rules(lines));
    }

    static List<FastIgnoreRule> rules(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.equals("/"))
                .map(Patterns::withoutIntersections)
                .flatMap(Patterns::rule)
                .toList();
    }

    /** A line that JGit cannot read matches nothing, as a malformed one does in git. */
    private static Stream<FastIgnoreRule> rule(String line) {
        try {
            return Stream.of(new FastIgnoreRule(line));
        } catch (IndexOutOfBoundsException unreadable) {
            return Stream.empty();
        }
    }

    /** JGit hands brackets to Java's patterns, where {@code &&} is an operator that can crash. To git it is one letter. */
    private static String withoutIntersections(String line) {
        return BRACKETS.matcher(line)
                .replaceAll(set -> Matcher.quoteReplacement(set.group().replaceAll("&++", "&")));
    }

    /** True if the last line that matches ignores the path, false if it brings it back, and empty if none matches. */
    Optional<Boolean> match(String path, boolean folder) {
        return Optional.ofNullable(rules.checkIgnored(path, folder));
    }
}
