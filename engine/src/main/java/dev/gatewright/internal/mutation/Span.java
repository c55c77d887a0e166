package dev.gatewright.internal.mutation;

/** The characters of a text from {@code start} up to {@code end}. */
record Span(int start, int end) {
    String in(String text) {
        return text.substring(start, end);
    }
}
