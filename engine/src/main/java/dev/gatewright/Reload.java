package dev.gatewright;

import dev.gatewright.errors.Problem;
import java.util.List;

/**
 * What came of reading a pack's files again. Immutable. Only Gatewright implements this, and later releases may add
 * methods.
 */
public interface Reload {
    /** Whether the rules in force changed. */
    enum Outcome {
        /** The edited pack passed every check, and gives each verdict that starts from now on. */
        SWAPPED,
        /** The files hold the rules that were already in force. */
        UNCHANGED,
        /** The edited pack failed a check, and the last good one stays. */
        REFUSED
    }

    /** What happened. */
    Outcome outcome();

    /** The digest of the rules and settings in force afterwards. */
    String digest();

    /** Why the pack was refused; empty for any other outcome. */
    List<Problem> problems();
}
