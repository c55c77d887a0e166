package dev.gatewright.adapters.workspace;

import dev.gatewright.text.LineStarts;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Counts the lines of a text that say something. */
final class Prose {
    private static final int LONGEST_STAND_IN = 200;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{So}]+");
    private static final Pattern HEADING = Pattern.compile("#{1,6}(?:\\s|$)|<[hH][1-6]>[^<]*+</[hH][1-6]>$");
    private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
    private static final Pattern LIST_NUMBER = Pattern.compile("^\\d{1,3}[.)]\\s");
    private static final Pattern STAND_IN =
            Pattern.compile("\\b(?:todo|to do|tbd|tba|tbc|fixme|wip|xxx|placeholder|stub"
                    + "|coming soon|work in progress|under construction|goes here|lorem ipsum(?: dolor sit amet)?"
                    + "|to be (?:done|determined|written|completed|added|filled))\\b");

    /** Words that add nothing to a stand-in or a name, as in "TODO: fill this in" and "Output of step 2". */
    private static final Set<String> FILLER = Set.of(
            ("a add an complete content contents file fill finish for here implement in is it later me of out output"
                            + " report result results section step summary text the this up write")
                    .split(" "));

    private Prose() {}

    /** Empty if the file is not text. A text whose only line is one of {@code ownNames} has none. */
    static Optional<Long> lines(LineStarts lines, List<String> ownNames) throws IOException {
        long count = 0;
        String first = "";
        boolean startedAParagraph = false;
        boolean inParagraph = false;
        for (String raw = lines.next(); raw != null; raw = lines.next()) {
            if (raw.indexOf('\0') >= 0) {
                return Optional.empty();
            }
            String line = raw.strip();
            boolean counts = saysSomething(line);
            if (counts && ++count == 1) {
                first = line;
            } else if (startedAParagraph && UNDERLINE.matcher(line).matches()) {
                count--;
            }
            startedAParagraph = counts && !inParagraph;
            inParagraph = counts;
        }
        return Optional.of(count == 1 && repeatsAny(first, ownNames) ? 0 : count);
    }

    /** Whether a text holds nothing but a stand-in such as "TODO". One that goes on to say something is none. */
    static boolean isStandIn(String text) {
        if (text.length() > LONGEST_STAND_IN) {
            return false;
        }
        String said = String.join(" ", words(LIST_NUMBER.matcher(text).replaceFirst("")));
        String rest = STAND_IN.matcher(said).replaceAll("");
        return !rest.equals(said) && FILLER.containsAll(words(rest));
    }

    static boolean hasWords(String text) {
        return WORD.matcher(text).find();
    }

    /** In lower case, without punctuation. */
    static List<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean saysSomething(String line) {
        return hasWords(line) && !HEADING.matcher(line).lookingAt() && !isStandIn(line);
    }

    private static boolean repeatsAny(String line, List<String> names) {
        String said = " " + String.join(" ", words(line)) + " ";
        return names.stream()
                .map(name -> " " + String.join(" ", words(name)) + " ")
                .anyMatch(name -> said.contains(name) && FILLER.containsAll(words(said.replace(name, " "))));
    }
}
