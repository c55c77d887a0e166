package dev.gatewright.internal.language;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Gives a field one spelling: in Java, as in a condition, {@code $run.suite} is read by its accessor. */
final class Accessors {
    private static final Pattern NAME_AFTER_A_DOT = Pattern.compile("\\.\\s*+([a-z]\\w*+)(?!\\s*+\\()");
    private static final Pattern NOT_A_VALUE = Pattern.compile(
            "(?<![$\\w.])(?:java|javax|gates|dev|org|com)(?:\\.\\w+)++|(?<![$\\w])\\d\\w*+\\.\\w*+|\\.\\.\\.\\s*\\w+");
    /** Any other {@code length} is taken for an array's. */
    private static final Pattern FROM_A_CONDITION = Pattern.compile("\\$[\\w.]+\\z");

    private static final Set<String> KEYWORDS = Set.of("class", "this", "new", "super");

    private Accessors() {}

    static void lower(Code code, Span java, Edits edits) {
        List<MatchResult> packagesAndNumbers = NOT_A_VALUE
                .matcher(code.text())
                .region(java.start(), java.end())
                .results()
                .toList();
        NAME_AFTER_A_DOT
                .matcher(code.text())
                .region(java.start(), java.end())
                .results()
                .filter(found -> !KEYWORDS.contains(found.group(1)))
                .filter(found -> !found.group(1).equals("length")
                        || FROM_A_CONDITION
                                .matcher(code.text())
                                .region(java.start(), found.start())
                                .find())
                .filter(found -> packagesAndNumbers.stream()
                        .noneMatch(other -> other.start() <= found.start() && found.start() < other.end()))
                .forEach(found -> edits.insert(found.end(), "()"));
    }
}
