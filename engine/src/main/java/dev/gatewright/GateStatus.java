package dev.gatewright;

import java.util.Locale;

/** What part a gate took in a verdict. */
public enum GateStatus {
    /** There was a fact of a type that it applies to. */
    APPLIED,
    /** There was none. It may still have given findings. */
    INERT,
    /** Its mode is {@code off}. */
    OFF;

    /** The name in JSON, such as {@code applied}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
