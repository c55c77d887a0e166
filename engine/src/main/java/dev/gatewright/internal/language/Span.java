package dev.gatewright.internal.language;

import java.util.regex.MatchResult;

/** The characters of a text from {@code start} up to {@code end}. */
public record Span(int start, int end) {
    static Span of(MatchResult found, int group) {
        return new Span(found.start(group), found.end(group));
    }

    public String in(String text) {
        return text.substring(start, end);
    }
}
