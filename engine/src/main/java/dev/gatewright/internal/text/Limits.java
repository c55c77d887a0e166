package dev.gatewright.internal.text;

import dev.gatewright.errors.InputException;

/** The most that Gatewright reads. Each is far above real use, and an input past one is refused by its name. */
public enum Limits {
    INPUT_BYTES(1L << 30, "bytes in one input, after decompression"),
    LINE_CHARACTERS(32L << 20, "characters in one line or string"),
    NESTING(200, "levels of nesting"),
    FACTS(1_000_000, "facts in one unit of work");

    private final long most;
    private final String unit;

    Limits(long most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    /** The largest amount that is accepted. */
    public long most() {
        return most;
    }

    /** Refuses an amount past this limit. */
    public void check(long amount, String place) {
        if (amount > most) {
            throw exceeded(place);
        }
    }

    /** The refusal, which names the limit. */
    public InputException exceeded(String place) {
        return new InputException(
                place, "it passes the limit of " + most + " " + unit, "check that it is the right file, or split it");
    }
}
