package dev.gatewright.text;

import dev.gatewright.errors.InputException;

/** The most that Gatewright reads. Each is far above real use, and the error for passing one names it. */
public enum Limits {
    INPUT_BYTES(1L << 30, "bytes in one input, after decompression"),
    LINE_CHARACTERS(32L << 20, "characters in one line or string"),
    TEXT_CHARACTERS(32L << 20, "characters in a text that is read whole"),
    YAML_CHARACTERS(3L << 20, "characters in one YAML document"),
    XML_CHARACTERS(8L << 20, "characters in one XML tag or comment"),
    NUMBER_DIGITS(1_000, "digits in one number"),
    VALUES(2_000_000, "values in one JSON record"),
    RECORD_CHARACTERS(128L << 20, "characters of text in one JSON record"),
    NESTING(200, "levels of nesting"),
    // These two stay below a record's limits, so that a run that was recorded can be read again.
    TESTS(1_000_000, "tests in one run"),
    TEST_ID_CHARACTERS(100_000_000, "characters in the test ids of one run"),
    FACTS(250_000, "facts in one unit of work");

    private final long max;
    private final String unit;

    Limits(long max, String unit) {
        this.max = max;
        this.unit = unit;
    }

    /** The largest amount that is accepted. */
    public long max() {
        return max;
    }

    /** What is counted, as the refusal says it. */
    public String unit() {
        return unit;
    }

    /** Refuses an amount past this limit. */
    public void check(long amount, String place) {
        if (amount > max) {
            throw exceeded(place);
        }
    }

    /** The refusal, which names the limit. */
    public InputException exceeded(String place) {
        String fix = switch (this) {
            case FACTS -> "judge less at once, and start a new journal for each unit of work";
            case TESTS, TEST_ID_CHARACTERS -> "split the run into suites";
            default -> "check that it is the right file, or split it";
        };
        return new InputException(place, "it passes the limit of " + max + " " + unit, fix);
    }
}
