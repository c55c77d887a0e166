package dev.gatewright.adapters.commands.internal.runners;

import dev.gatewright.text.Node;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression of a runner's file. It is compiled at its first use, since most are never used. */
public final class LinePattern {
    /** A match, whose groups are empty where the pattern lacks them. */
    public record Match(LinePattern pattern, Matcher matcher, String line) {
        public String group(String name) {
            return pattern.hasGroup(name) ? Objects.requireNonNullElse(matcher.group(name), "") : "";
        }
    }

    private final String runner;
    private final Meaning meaning;
    private final boolean distinctive;
    private final Node text;
    private final boolean trusted;
    private final String literal;
    private volatile @Nullable Pattern compiled;

    /** A pattern that is not {@code trusted} is checked now, and is held to a budget of steps on every line. */
    LinePattern(String runner, Meaning meaning, boolean distinctive, Node text, boolean trusted) {
        this.runner = runner;
        this.meaning = meaning;
        this.distinctive = distinctive;
        this.text = text;
        this.trusted = trusted;
        this.literal = Literals.longestRequired(text.text());
        if (!trusted) {
            compiled = SafePatterns.compile(text);
        }
    }

    public String runner() {
        return runner;
    }

    public Meaning meaning() {
        return meaning;
    }

    public boolean isDistinctive() {
        return distinctive;
    }

    /** Text that every matching line holds; perhaps none. */
    String literal() {
        return literal;
    }

    /** If it fails on the one letter without looking past it, it fails on every line that starts so. */
    boolean mayStartWith(char first) {
        Matcher matcher = matcher(String.valueOf(first));
        return SafePatterns.guarded(text, matcher::matches) || matcher.hitEnd();
    }

    boolean hasGroup(String name) {
        return text.text().contains("(?<" + name + ">");
    }

    /** Null unless it matches the whole line. */
    public @Nullable Match match(String line) {
        if (!line.contains(literal)) {
            return null;
        }
        Matcher matcher = matcher(line);
        return SafePatterns.guarded(text, matcher::matches) ? new Match(this, matcher, line) : null;
    }

    /** The first group of each match within a line. */
    public List<String> findAll(String line) {
        return SafePatterns.guarded(
                text,
                () -> matcher(line)
                        .results()
                        .map(found -> found.group(1))
                        .filter(Objects::nonNull)
                        .toList());
    }

    private Matcher matcher(String line) {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(text.text(), Pattern.DOTALL);
            compiled = pattern;
        }
        return pattern.matcher(trusted ? line : SafePatterns.budgeted(line));
    }
}
