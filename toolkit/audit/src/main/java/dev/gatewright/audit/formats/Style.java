package dev.gatewright.audit.formats;

import dev.gatewright.Decision;

/** The few looks that text can have. Each reads on a light and on a dark screen. */
public enum Style {
    PLAIN("0"),
    BOLD("1"),
    DIM("2"),
    RED("1;31"),
    GREEN("1;32"),
    YELLOW("1;33"),
    MAGENTA("1;35"),
    CYAN("1;36");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    /** The colour of a decision. */
    public static Style of(Decision decision) {
        return switch (decision) {
            case ALLOW -> GREEN;
            case WAIT -> YELLOW;
            case BLOCK -> RED;
            case ESCALATE -> MAGENTA;
        };
    }

    String apply(String text, boolean colour) {
        return colour && this != PLAIN ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
