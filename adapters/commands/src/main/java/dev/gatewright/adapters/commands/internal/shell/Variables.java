package dev.gatewright.adapters.commands.internal.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The variables that a line sets for itself. Left as {@code $T}, two different selections of tests would have one scope,
 * and a pass of one would clear a failure of the other.
 */
final class Variables {
    private static final Pattern USE = Pattern.compile("\\$([A-Za-z_]\\w*+)|\\$\\{([A-Za-z_]\\w*+)}");

    // A few assignments can double a text until it fills the heap.
    private static final int MAX_VARIABLES = 100;
    private static final int MAX_VALUE_LENGTH = 1_000;
    private static final int MAX_USES = 1_000;

    private final Map<String, String> values;
    private final int[] uses;

    Variables() {
        this(new HashMap<>(), new int[1]);
    }

    private Variables(Map<String, String> values, int[] uses) {
        this.values = values;
        this.uses = uses;
    }

    /** For a subshell. */
    Variables copy() {
        return new Variables(new HashMap<>(values), uses);
    }

    /** Notes what a command does to them. One that may not have run leaves its variables unknown. */
    void follow(List<String> words, boolean sure) {
        List<String> rest = words.subList(1, words.size());
        words.forEach(word -> values.keySet().removeIf(name -> word.startsWith(name + "+=")));
        switch (words.get(0)) {
            case "export", "declare", "typeset", "local", "readonly" ->
                rest.stream().filter(Launch::isAssignment).forEach(word -> assign(word, sure));
            case "unset", "read" -> rest.forEach(values::remove);
            case "for" -> loop(rest);
            default -> {
                if (words.stream().allMatch(Launch::isAssignment)) {
                    words.forEach(word -> assign(word, sure));
                }
            }
        }
    }

    /** A stage's words as the program gets them. */
    List<String> words(Syntax.Stage stage) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < stage.words.size(); i++) {
            String word = stage.words.get(i);
            String written = stage.written.get(i);
            String expanded = isLiteral(written) ? word : expand(word);
            boolean splits = !expanded.equals(word)
                    && !written.contains("\"")
                    && !expanded.contains("$(")
                    && !Launch.isAssignment(word);
            words.addAll(splits ? List.of(expanded.strip().split("\\s+")) : List.of(expanded));
        }
        return words;
    }

    /** A stage as one could type it alone. */
    String written(Syntax.Stage stage) {
        return String.join(
                " ",
                stage.written.stream()
                        .map(word -> isLiteral(word) ? word : expand(word))
                        .toList());
    }

    private static boolean isLiteral(String written) {
        return written.indexOf('$') < 0 || written.contains("'") || written.contains("\\");
    }

    String expand(String word) {
        return USE.matcher(word).replaceAll(use -> {
            String value = values.get(use.group(use.group(1) == null ? 2 : 1));
            return Matcher.quoteReplacement(value == null || uses[0]++ > MAX_USES ? use.group() : value);
        });
    }

    private void assign(String assignment, boolean sure) {
        int sign = assignment.indexOf('=');
        set(assignment.substring(0, sign), sure ? assignment.substring(sign + 1) : "");
    }

    /** The body is read once, so the variable stands for all its values, as a shell's braces do. */
    private void loop(List<String> head) {
        if (head.size() > 2) {
            List<String> each = head.subList(2, head.size());
            set(head.get(0), each.size() == 1 ? each.get(0) : "{" + String.join(",", each) + "}");
        }
    }

    /** An empty value is not known. */
    private void set(String name, String value) {
        values.remove(name);
        if (!value.isBlank() && value.length() <= MAX_VALUE_LENGTH && values.size() < MAX_VARIABLES) {
            values.put(name, value);
        }
    }
}
