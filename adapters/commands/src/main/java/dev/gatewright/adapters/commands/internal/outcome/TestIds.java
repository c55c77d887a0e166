package dev.gatewright.adapters.commands.internal.outcome;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gives a test one id. A console and a report spell it differently, as {@code tests/cart.py::Cart::total} and {@code
 * tests.cart.Cart::total}, so the spelling under which it first failed is kept.
 */
public final class TestIds {
    /** The key in a fact's {@code meta} that says its ids are a report's. */
    public static final String FROM_REPORT = "ids_from_report";

    private static final Pattern EXTENSION = Pattern.compile("\\.(?:py|[cm]?[jt]sx?|rb|php|exs)\\b(?::\\d++)*+");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s/\\\\.:#>›()]++");

    private TestIds() {}

    /** The ids under which tests failed in runs that named them the other way. */
    public static List<String> failedIn(List<? extends Fact> history, boolean fromReport) {
        return history.stream()
                .filter(fact -> fact instanceof SuiteRun && fact.meta().containsKey(FROM_REPORT) == fromReport)
                .flatMap(
                        fact -> Objects.requireNonNullElse(((SuiteRun) fact).failedTests(), List.<String>of()).stream())
                .distinct()
                .toList();
    }

    /** From each of the ids that is another spelling of a known one, and the only such, to that one. */
    public static Map<String, String> respellings(Set<String> ids, List<String> known) {
        Map<String, String> respelt = new HashMap<>();
        if (known.isEmpty()) {
            return respelt;
        }
        Map<String, List<String>> byLastWord = ids.stream().collect(Collectors.groupingBy(id -> lastWord(words(id))));
        for (String other : known) {
            String theirs = words(other);
            List<String> alike = byLastWord.getOrDefault(lastWord(theirs), List.of()).stream()
                    .filter(id -> words(id).endsWith(theirs) || theirs.endsWith(words(id)))
                    .toList();
            if (alike.size() == 1 && !ids.contains(other)) {
                respelt.putIfAbsent(alike.get(0), other);
            }
        }
        return respelt;
    }

    private static String words(String id) {
        return " "
                + SEPARATORS
                        .matcher(EXTENSION.matcher(id).replaceAll(""))
                        .replaceAll(" ")
                        .strip();
    }

    private static String lastWord(String words) {
        return words.substring(words.lastIndexOf(' '));
    }
}
