package dev.gatewright.internal.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text that leave everything else on its line, so that errors in the result have the written places. */
final class Edits {
    private record Edit(Span span, String text) {}

    private final String original;
    private final List<Edit> edits = new ArrayList<>();

    Edits(String original) {
        this.original = original;
    }

    void insert(int at, String text) {
        replace(new Span(at, at), text);
    }

    /** Keeps the line ends of what it replaces. */
    void replace(Span span, String text) {
        edits.add(new Edit(span, text.replace('\n', ' ') + span.in(original).replaceAll("[^\n]", "")));
    }

    /** Keeps every other character at its offset too. */
    void blank(Span span) {
        StringBuilder blanks = new StringBuilder();
        span.in(original).chars().forEach(character -> blanks.append(character == '\n' ? '\n' : ' '));
        edits.add(new Edit(span, blanks.toString()));
    }

    /** Insertions at one place stay in the order in which they were made. */
    String apply() {
        edits.sort(Comparator.comparingInt((Edit edit) -> edit.span().start())
                .thenComparingInt(edit -> edit.span().end()));
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            text.append(original, copied, edit.span().start()).append(edit.text());
            copied = edit.span().end();
        }
        return text.append(original, copied, original.length()).toString();
    }
}
