package dev.gatewright.internal.language;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.drools.DslEntry.Section;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a .dslr file into DRL, line for line. Given a whole file, Drools would drop the lines of comments and of
 * {@code -} constraints, and every later error would be at the wrong one.
 */
final class SentenceFile {
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("\"[^\"\n]*\"|//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern WHEN = Pattern.compile("(?:.*[\\s\")])?when");
    private static final Pattern CROWDED_KEYWORD = Pattern.compile("(when|then)\\s+[^\\s:].*");
    private static final Pattern NAMED_VALUE = Pattern.compile("\\{([a-z]\\w*)}");

    private final PackFile file;
    private final Vocabulary vocabulary;
    private final boolean currentFormat;
    private final List<String> drl = new ArrayList<>();
    private final Map<String, String> definitions = new HashMap<>();
    private @Nullable Section section;
    private int lastCondition = -1;

    SentenceFile(PackFile file, Vocabulary vocabulary, boolean currentFormat, Problems problems) {
        this.file = file;
        this.vocabulary = vocabulary;
        this.currentFormat = currentFormat;
        for (String line : withoutComments(file.text()).split("\n", -1)) {
            drl.add("");
            problems.attempt(() -> translate(line));
        }
    }

    PackFile expanded() {
        return file.withText(String.join("\n", drl));
    }

    /** From the place of each sentence to that of its phrase. */
    Map<String, String> definitions() {
        return definitions;
    }

    private void translate(String line) {
        String text = line.strip();
        Matcher crowded = CROWDED_KEYWORD.matcher(text);
        if (crowded.matches() && section == (crowded.group(1).equals("when") ? null : Section.CONDITION)) {
            section = section == null ? Section.CONDITION : Section.CONSEQUENCE;
            throw error("a sentence shares its line with `" + crowded.group(1) + "`", "give it a line of its own");
        }
        if (section == null) {
            section = WHEN.matcher(text).matches() ? Section.CONDITION : null;
            lastCondition = -1;
            emit(text.startsWith("expander ") ? "" : line);
        } else if (text.equals("then") || text.equals("end")) {
            section = text.equals("then") ? Section.CONSEQUENCE : null;
            emit(line);
        } else if (text.startsWith(">")) {
            emitStatement(text.substring(1).strip());
        } else if (!text.isEmpty() && !text.startsWith("#")) {
            expand(text, section);
        }
    }

    private void expand(String sentence, Section part) {
        boolean constraint = sentence.startsWith("-");
        if (!constraint) {
            // So that the constraints of an unknown sentence are not errors too.
            emitStatement("Object()");
        }
        Phrase phrase = vocabulary.find(sentence, part, file.place(drl.size()));
        definitions.put(file.place(drl.size()), phrase.place());
        if (constraint) {
            constrain(phrase.expand(sentence, part));
        } else {
            emitStatement(phrase.expand(
                    part == Section.CONSEQUENCE && !currentFormat ? withValues(sentence) : sentence, part));
        }
    }

    /** Moves the closing bracket of the condition above down to this line. */
    private void constrain(String constraint) {
        String above = lastCondition < 0 ? "" : drl.get(lastCondition);
        if (!above.endsWith(")")) {
            throw error("this constraint has no pattern to narrow", "put it under a sentence that matches a fact");
        }
        String open = above.substring(0, above.length() - 1).stripTrailing();
        drl.set(lastCondition, open.endsWith("(") ? open : open + ",");
        emitStatement(constraint + ")");
    }

    /** In format 1, {@code {percent}} is the variable {@code $percent}. Format 2 leaves it to {@link Messages}. */
    private static String withValues(String sentence) {
        return NAMED_VALUE.matcher(sentence).replaceAll("\" + Texts.show(\\$$1) + \"");
    }

    private void emitStatement(String code) {
        lastCondition = drl.size() - 1;
        emit("    " + code);
    }

    private void emit(String line) {
        drl.set(drl.size() - 1, line);
    }

    private RulesException error(String problem, String fix) {
        return new RulesException(file.place(drl.size()), problem, fix);
    }

    private static String withoutComments(String text) {
        return TEXT_OR_COMMENT
                .matcher(text)
                .replaceAll(found -> found.group().startsWith("\"")
                        ? Matcher.quoteReplacement(found.group())
                        : found.group().replaceAll("[^\n]", ""));
    }
}
