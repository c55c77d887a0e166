package dev.gatewright.audit.listing;

import dev.gatewright.audit.internal.Markup;

/** The shapes that both pictures use. Widths are estimates for the sizes that page.css gives their text. */
final class Svg {
    private static final double CODE_CHARACTER = 7.3;
    private static final double TEXT_CHARACTER = 6.7;
    private static final int PADDING = 8;
    private static final int PILL_HEIGHT = 20;
    private static final int PILL_GAP = 4;

    private Svg() {}

    static Markup picture(String label, int width, int height, Markup shapes) {
        return Markup.of(
                "<svg role=\"group\" aria-label=\"{}\" viewBox=\"0 0 {} {}\" width=\"{}\">\n{}</svg>",
                label,
                width,
                height,
                width,
                shapes);
    }

    static Markup pill(String label, String look, int left, int middle) {
        return pill(label, look, left, middle, pillWidth(label) - PILL_GAP);
    }

    static Markup pill(String label, String look, int left, int middle, int width) {
        return Markup.of(
                "<g class=\"pill {}\"><rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"5\"/>"
                        + "<text x=\"{}\" y=\"{}\">{}</text></g>",
                look,
                left,
                middle - PILL_HEIGHT / 2,
                width,
                PILL_HEIGHT,
                left + PADDING,
                middle,
                label);
    }

    /** With the gap that follows it. */
    static int pillWidth(String label) {
        return (int) (label.length() * CODE_CHARACTER) + 2 * PADDING + PILL_GAP;
    }

    static int textWidth(String text) {
        return (int) (text.length() * TEXT_CHARACTER) + PADDING;
    }
}
