package dev.gatewright.adapters.reports.internal.scope;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A program's arguments, told apart into options and operands. */
final class Arguments {
    /** How a program reads a word such as {@code -abc}. */
    enum Style {
        /** As the options {@code -a -b -c}, or {@code -a bc}. */
        CLUSTERED,
        /** As one option. */
        WHOLE
    }

    private final Map<String, List<String>> options = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    /** {@code valued} names the options that take a value, with spaces between them. */
    Arguments(List<String> words, Style style, String valued) {
        List<String> takesValue = names(valued);
        Deque<String> rest = new ArrayDeque<>(words);
        while (!rest.isEmpty()) {
            String word = rest.removeFirst();
            if (!word.startsWith("-")) {
                operands.add(word);
            } else if (style == Style.CLUSTERED && !word.startsWith("--")) {
                readCluster(word, takesValue, rest);
            } else if (word.contains("=")) {
                add(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
            } else {
                add(word, takesValue.contains(word) ? value(rest) : "");
            }
        }
    }

    private void readCluster(String word, List<String> takesValue, Deque<String> rest) {
        for (int i = 1; i < word.length(); i++) {
            String option = "-" + word.charAt(i);
            if (takesValue.contains(option)) {
                String attached = word.substring(word.startsWith("=", i + 1) ? i + 2 : i + 1);
                add(option, attached.isEmpty() ? value(rest) : attached);
                return;
            }
            add(option, "");
        }
    }

    private static String value(Deque<String> rest) {
        return rest.isEmpty() || rest.getFirst().startsWith("-") ? "" : rest.removeFirst();
    }

    private void add(String option, String value) {
        options.computeIfAbsent(option, name -> new ArrayList<>()).add(value);
    }

    List<String> operands() {
        return operands;
    }

    /** Whether any of the options, named with spaces between them, is given. */
    boolean has(String names) {
        return names(names).stream().anyMatch(options::containsKey);
    }

    /** The values of an option in all its spellings. */
    List<String> values(String names) {
        return names(names).stream()
                .flatMap(name -> options.getOrDefault(name, List.of()).stream())
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** The value of an option of which only the last counts. */
    Optional<String> last(String names) {
        return values(names).stream().reduce((earlier, later) -> later);
    }

    /** The items of an option whose values are lists. */
    List<String> items(String names) {
        return values(names).stream()
                .flatMap(value -> Stream.of(value.split("[, ]+")))
                .toList();
    }

    /** A filter for each use of options that leave tests out. Each is named by its first spelling: {@code --lf|--last-failed}. */
    List<Filter> exclusions(String options) {
        List<Filter> filters = new ArrayList<>();
        for (String option : names(options)) {
            String spellings = option.replace('|', ' ');
            String name = names(spellings).get(0).replaceFirst("^-+", "");
            List<String> values = values(spellings);
            values.forEach(value -> filters.add(Filter.exact(name, value)));
            if (values.isEmpty() && has(spellings)) {
                filters.add(Filter.exact("only", name));
            }
        }
        return filters;
    }

    private static List<String> names(String spaced) {
        return List.of(spaced.replace('\n', ' ').split(" "));
    }
}
