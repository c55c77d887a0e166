package dev.gatewright.audit.listing;

/**
 * What {@code pill.mustache} shows: a name in a rounded box.
 *
 * @param look the classes that colour it
 */
record Pill(String label, String look, int left, int middle, int width) {
    /** An estimate, for the size that listing.css gives the text. */
    private static final double CHARACTER = 7.3;

    private static final int PADDING = 8;

    Pill(String label, String look, int left, int middle) {
        this(label, look, left, middle, widthOf(label));
    }

    static int widthOf(String label) {
        return (int) (label.length() * CHARACTER) + 2 * PADDING;
    }

    int right() {
        return left + width;
    }
}
