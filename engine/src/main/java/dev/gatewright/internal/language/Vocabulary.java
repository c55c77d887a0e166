package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.DslEntry;
import dev.gatewright.internal.drools.DslEntry.Section;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The phrases that a gate's sentences can use: its own first, then the whole pack's. */
record Vocabulary(List<Phrase> phrases) {
    /** What errors call the sentences that every gate of format 2 has. */
    static final String COMMON = PackFile.BUILT_IN + "common.dsl";

    private static final String SHAPE_OF_AN_ENTRY = "write `[when]sentence = conditions` or `[then]sentence = code`,"
            + " with `{name}` for each blank and `\\` before any other brace";
    private static final double LEAST_LIKENESS = 0.4;
    private static final Pattern LOOKS_LIKE_DRL = Pattern.compile("\\$\\w+\\s*:|(?:not |exists )?[\\w.]+\\(");
    private static final Pattern ENTRY = Pattern.compile("\\[(?:when|condition|then|consequence|\\*)].*[^\\\\]=.*\\S");
    private static final Pattern BLANK_WITH_PATTERN = Pattern.compile("\\{(\\w+):[^}]*}");

    static List<Phrase> common() {
        return Common.PHRASES;
    }

    /** Read at first use. */
    private static final class Common {
        static final List<Phrase> PHRASES = read(PackFile.resource(Vocabulary.class, "common.dsl"));
    }

    /** The phrases of a .dsl file. Drools gets them one by one, since it keeps no entry's line. */
    static List<Phrase> read(PackFile file) {
        List<Phrase> phrases = new ArrayList<>();
        List<String> lines = file.text().lines().map(String::strip).toList();
        int index = 0;
        while (index < lines.size()) {
            String place = file.place(index + 1);
            StringBuilder entry = new StringBuilder(lines.get(index++));
            if (!isComment(entry.toString())) {
                for (; index < lines.size() && !lines.get(index).startsWith("["); index++) {
                    entry.append(isComment(lines.get(index)) ? "" : " " + lines.get(index));
                }
                phrases.add(phrase(entry.toString(), place));
            }
        }
        return phrases;
    }

    /** The phrase that a sentence at this place means. */
    Phrase find(String sentence, Section section, String place) {
        List<Phrase> fitting = phrases.stream()
                .filter(phrase -> phrase.entry().fits(sentence))
                .sorted(Comparator.comparingInt(phrase -> -phrase.fixedLength()))
                .toList();
        return fitting.stream()
                .filter(phrase -> phrase.entry().serves(section))
                .findFirst()
                .orElseThrow(() -> fitting.isEmpty()
                        ? new RulesException(
                                place,
                                "unknown sentence " + Spelling.quote(sentence),
                                Lookalikes.fixFor(sentence).orElseGet(() -> suggestion(sentence, section)))
                        : new RulesException(
                                place,
                                Spelling.quote(sentence) + " is in the wrong part of its rule",
                                "move it after " + (section == Section.CONDITION ? "`then`" : "`when`")));
    }

    private String suggestion(String sentence, Section section) {
        if (LOOKS_LIKE_DRL.matcher(sentence).lookingAt()) {
            return "start the line with `>`, since it is DRL";
        }
        return phrases.stream()
                .filter(phrase -> phrase.entry().serves(section) && phrase.likeness(sentence) >= LEAST_LIKENESS)
                .max(Comparator.comparingDouble(phrase -> phrase.likeness(sentence)))
                .map(phrase -> "did you mean `" + phrase.wording() + "` (" + phrase.place() + ")?")
                .orElse("define it in a .dsl file beside this one, or start the line with `>` if it is DRL");
    }

    private static boolean isComment(String line) {
        return line.isEmpty() || line.startsWith("#") || line.startsWith("//");
    }

    private static Phrase phrase(String text, String place) {
        DslEntry entry = Optional.of(text)
                .filter(ENTRY.asMatchPredicate())
                .flatMap(line -> DslEntry.read(Symbols.hide(line), Symbols::restore))
                .orElseThrow(() -> new RulesException(
                        place,
                        "not a valid entry of a vocabulary",
                        Lookalikes.fixFor(text).orElse(SHAPE_OF_AN_ENTRY)));
        String wording =
                BLANK_WITH_PATTERN.matcher(Symbols.restore(entry.key()).strip()).replaceAll("{$1}");
        Lookalikes.fixFor(wording.replaceAll("[\\p{Pi}\\p{Pf}]", "")).ifPresent(fix -> {
            throw new RulesException(place, "the sentence is not as it looks", fix);
        });
        if (wording.startsWith("-") && entry.serves(Section.CONSEQUENCE)) {
            throw new RulesException(place, "only a `[when]` sentence can start with `-`", "remove the hyphen");
        }
        return new Phrase(entry, wording, place);
    }
}
