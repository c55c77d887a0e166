package dev.gatewright.internal.language;

import dev.gatewright.internal.drools.DslEntry;
import dev.gatewright.internal.drools.DslEntry.Section;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One entry of a vocabulary.
 *
 * @param wording its sentence, with a {@code {name}} for each blank
 * @param place where it is defined
 */
record Phrase(DslEntry entry, String wording, String place) {
    private static final Pattern NOT_WORDING = Pattern.compile("\"[^\"]*\"|\\{\\w+}");

    /** Drools would act on these even inside a message, so private characters stand in for them meanwhile. */
    private static final List<String> MASKED = List.of("{", "/*", "expander");

    private static final char FIRST_MASK = '\uF8F0';

    /** Of several phrases that fit, the one with the most fixed text is meant. */
    int fixedLength() {
        return NOT_WORDING.matcher(wording).replaceAll("").length();
    }

    /** The code for a sentence that fits, on one line. */
    String expand(String sentence, Section section) {
        String masked = sentence;
        for (int index = 0; index < MASKED.size(); index++) {
            masked = masked.replace(MASKED.get(index), mask(index));
        }
        boolean condition = section == Section.CONDITION;
        // Drools puts a constraint into the pattern before it.
        boolean constraint = sentence.startsWith("-");
        String body = (constraint ? ">()\n" : "") + masked + "\n";
        String rule = entry.expand("rule r\nwhen\n" + (condition ? body + "then\n" : "then\n" + body) + "end\n");
        int start = rule.indexOf(condition ? "when" : "then") + "when".length();
        String code = rule.substring(start, rule.lastIndexOf(condition ? "then" : "end"))
                .replaceAll("\\R", " ")
                .strip();
        for (int index = 0; index < MASKED.size(); index++) {
            code = code.replace(mask(index), MASKED.get(index));
        }
        return constraint ? code.substring(1, code.length() - 1) : code;
    }

    /** From 0 to 1: the share of letter pairs that it has in common with a sentence. */
    double likeness(String sentence) {
        Set<String> own = letterPairs(wording);
        Set<String> typed = letterPairs(sentence);
        return 2.0 * own.stream().filter(typed::contains).count() / Math.max(1, own.size() + typed.size());
    }

    private static String mask(int index) {
        return String.valueOf((char) (FIRST_MASK + index));
    }

    private static Set<String> letterPairs(String text) {
        String words = NOT_WORDING.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
        Set<String> pairs = new HashSet<>();
        for (int end = 2; end <= words.length(); end++) {
            pairs.add(words.substring(end - 2, end));
        }
        return pairs;
    }
}
