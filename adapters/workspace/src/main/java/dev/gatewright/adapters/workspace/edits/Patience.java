package dev.gatewright.adapters.workspace.edits;

/** A text that gives a pattern only so many steps, so that no pattern and no file can hang a verdict. */
final class Patience implements CharSequence {
    private static final long STEPS_FOR_EACH_CHARACTER = 500;
    private static final long STEPS_FOR_ANY_TEXT = 2_000_000;

    /** A pattern ran out of steps, or of stack. */
    static final class Exhausted extends RuntimeException {
        Exhausted(String pattern) {
            super("it is too much for the pattern at " + pattern, null, false, false);
        }
    }

    private final String text;
    private final String place;
    private long steps;

    Patience(String text, String place) {
        this.text = text;
        this.place = place;
        steps = STEPS_FOR_ANY_TEXT + STEPS_FOR_EACH_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--steps < 0) {
            throw new Exhausted(place);
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
