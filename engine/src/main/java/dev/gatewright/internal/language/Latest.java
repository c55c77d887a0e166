package dev.gatewright.internal.language;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.run.GroupKey;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One use of {@code $run : latest SuiteRun(...) by suite}, or of {@code earliest}.
 *
 * @param whole from its variable, if it has one, to its last key
 * @param by empty if it has no keys
 */
public record Latest(Span whole, Span word, Span type, Span constraints, Span by) {
    private static final Pattern OPENING =
            Pattern.compile("(?:\\$\\w+\\s*:\\s*)?(?<![$\\w.])(latest|earliest)[ \\t]+([\\w.]*[A-Z]\\w*)\\s*\\(");
    private static final Pattern BY = Pattern.compile("\\s*by[ \\t]+[a-z][\\w.]*+(?:\\s*,\\s*[a-z][\\w.]*+)*+");
    private static final Pattern BINDING = Pattern.compile("(\\$\\w+)\\s*:");

    static List<Latest> in(Code code) {
        List<Latest> found = new ArrayList<>();
        for (Matcher opening = OPENING.matcher(code.text()); opening.find(); ) {
            int close = code.closing(opening.end() - 1);
            int after = Math.min(close + 1, code.text().length());
            Matcher by = BY.matcher(code.text()).region(after, code.text().length());
            int end = by.lookingAt() ? by.end() : after;
            found.add(new Latest(
                    new Span(opening.start(), end),
                    Span.of(opening, 1),
                    Span.of(opening, 2),
                    new Span(opening.end(), close),
                    new Span(after, end)));
        }
        return found;
    }

    /** Whether a lowered constraint is the one that gathers each candidate's {@code seq}. */
    public static boolean gathers(String constraint) {
        return constraint.matches("\\$(latest|earliest)\\d+Each : seq");
    }

    public List<String> keys(Code code) {
        String clause = by.in(code.text()).strip();
        return clause.isEmpty()
                ? List.of()
                : List.of(clause.substring("by".length()).strip().split("\\s*,\\s*"));
    }

    /** Finds each group's highest or lowest {@code seq} first, and then matches the pattern that has it. */
    void lower(Outline file, Edits edits) {
        Code code = file.code();
        String id = "$" + word.in(code.text()) + (file.latest().indexOf(this) + 1);
        List<String> keys = keys(code);
        List<String> gathered = new ArrayList<>(List.of(id + "Each : seq"));
        List<String> keyNames = new ArrayList<>();
        for (String key : keys) {
            keyNames.add(id + "Key" + keyNames.size());
            gathered.add(keyNames.get(keyNames.size() - 1) + " : " + key);
        }
        String own = file.withoutComments(constraints).strip();
        if (!own.isEmpty()) {
            gathered.add(0, withOwnVariables(own, id));
        }
        String each = type.in(code.text()) + "(" + String.join(", ", gathered) + ")";
        String extreme = id + " : " + (id.startsWith("$latest") ? "max(" : "min(") + id + "Each)";
        String group = id + "Group";
        edits.insert(
                whole.start(),
                keys.isEmpty()
                        ? "accumulate(" + each + "; " + extreme + ") "
                        : "groupby(" + each + "; " + group + " : " + listOf(keyNames) + "; " + extreme + ") ");
        edits.blank(word);
        // No two facts share a seq, but conclusions of different groups can.
        boolean fact = FactType.builtIn().stream().map(FactType::javaName).anyMatch(type.in(code.text())::equals);
        String inGroup = keys.isEmpty() || fact ? "" : ", " + group + ".equals(" + listOf(keys) + ")";
        edits.insert(constraints.start(), "seq == " + id + inGroup + (own.isEmpty() ? "" : ", "));
        edits.blank(by);
    }

    /** The constraints stand twice, and a variable can be bound only once. */
    private static String withOwnVariables(String constraints, String id) {
        String code = Code.of(constraints).text();
        Edits renamed = new Edits(constraints);
        BINDING.matcher(code)
                .results()
                .map(binding -> binding.group(1))
                .distinct()
                .forEach(variable -> Pattern.compile(Pattern.quote(variable) + "\\b")
                        .matcher(code)
                        .results()
                        .forEach(use -> renamed.insert(use.end(), "_" + id.substring(1))));
        return renamed.apply();
    }

    private static String listOf(List<String> values) {
        return GroupKey.class.getName() + ".of(" + String.join(", ", values) + ")";
    }
}
