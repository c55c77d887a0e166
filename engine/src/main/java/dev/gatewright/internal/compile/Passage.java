package dev.gatewright.internal.compile;

import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.pack.PackFile;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;

/**
 * The lines of a lowered file that an error is about: a rule, its consequence, a function or a declaration.
 *
 * @param start the line where its rule starts, from which variables are bound
 */
record Passage(PackFile file, int start, int first, int last) {
    private static final Pattern BINDING = Pattern.compile("(\\$\\w+)\\s*:");
    private static final Pattern WORD = Pattern.compile("[$\\w]{2,}");

    /** The variables that lowering adds, and that the rule's writer never saw. */
    private static final Pattern ADDED = Pattern.compile("\\$(chainSubject|\\w*(latest|earliest)\\d\\w*)");

    static Passage of(RuleFile file, BaseDescr part) {
        return new Passage(file.file(), part.getLine(), part.getLine(), part.getEndLine());
    }

    static Passage of(RuleFile file) {
        return new Passage(file.file(), 1, 1, file.file().text().split("\n", -1).length);
    }

    /** From the line that has {@code then}. */
    Passage consequence() {
        int then = IntStream.rangeClosed(first, last)
                .filter(line -> line(line - first).has("then"))
                .findFirst()
                .orElse(first);
        return new Passage(file, start, then, last);
    }

    /** A rule's code up to its {@code then}, without comments and the insides of texts. */
    String conditions() {
        return code().split("(?<![$\\w.])then\\b", 2)[0];
    }

    /** The line that is so many below its first, or its last. */
    Passage line(int offset) {
        int line = Math.min(last, first + offset);
        return new Passage(file, start, line, line);
    }

    boolean isInSentences() {
        return file.role() == PackFile.Role.SENTENCES;
    }

    boolean has(String word) {
        return occurrencesOf(word).findAny().isPresent();
    }

    String placeOf(String word) {
        return word.isEmpty() ? file.place(first) : file.placeOf(word, first, last);
    }

    /** The word of a text that stands here least often; empty if none does. */
    String tellingWordOf(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> !placeOf(word).equals(placeOf("")))
                .min(Comparator.comparingLong(word -> occurrencesOf(word).count()))
                .orElse("");
    }

    /** With their dollar signs. */
    Set<String> variables() {
        return BINDING.matcher(new Passage(file, start, start, last).code())
                .results()
                .map(binding -> binding.group(1))
                .filter(ADDED.asMatchPredicate().negate())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The type of each pattern that has a word among its constraints. */
    List<String> patternsAround(String word) {
        Code code = new Code(code());
        return Pattern.compile("\\b([A-Z]\\w*)\\s*\\(")
                .matcher(code.text())
                .results()
                .filter(opening -> occurrencesOf(word)
                        .anyMatch(at -> opening.end() <= at.start() && at.start() < code.closing(opening.end() - 1)))
                .map(opening -> opening.group(1))
                .toList();
    }

    private Stream<MatchResult> occurrencesOf(String word) {
        return Pattern.compile("(?<![$\\w])" + Pattern.quote(word) + "(?!\\w)")
                .matcher(code())
                .results();
    }

    private String code() {
        return Code.of(file.text().lines().limit(last).skip(first - 1L).collect(Collectors.joining("\n")))
                .text();
    }
}
