package dev.gatewright.adapters.workspace.edits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A piece of a file: a mark or an assertion.
 *
 * @param words what is compared, so that a formatter changes nothing
 */
record Passage(int line, String text, List<String> words) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]++|[^\\s,;\\\\]");

    static Passage of(Code code, int start, int end) {
        String text = code.between(start, end);
        return new Passage(code.lineOf(start), text, wordsOf(text));
    }

    /** As it can stand in a message. */
    String quote() {
        return Code.quote(text);
    }

    static List<String> wordsOf(String text) {
        return WORD.matcher(text.replace('\'', '"'))
                .results()
                .map(word -> word.group())
                .toList();
    }

    /** Those of {@code these} that are left when each of {@code others} has taken its like. */
    static List<Passage> without(List<Passage> these, List<Passage> others) {
        Map<List<String>, Integer> left = new HashMap<>();
        others.forEach(other -> left.merge(other.words(), 1, Integer::sum));
        return these.stream()
                .filter(each -> left.merge(each.words(), -1, Integer::sum) < 0)
                .toList();
    }

    /** Whether the other has all of these words in order, as a table that only gained rows does. */
    boolean isWithin(Passage other) {
        int found = 0;
        for (String word : other.words()) {
            found += found < words.size() && words.get(found).equals(word) ? 1 : 0;
        }
        return found == words.size();
    }
}
