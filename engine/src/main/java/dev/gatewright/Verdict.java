package dev.gatewright;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The decision on one unit of work: a pure function of the rules, their settings and the facts. Immutable. Only
 * Gatewright implements this, and later releases may add methods.
 */
public interface Verdict {
    /** The strongest effect among the findings. An {@code ALLOW} can still carry advice and notes. */
    Decision decision();

    /** Strongest first, then by gate, subject, code, evidence and data. */
    List<Finding> findings();

    /** Every gate of the pack, by id. */
    Map<String, GateStatus> gates();

    /** The subject whose findings alone were counted, if the caller named one. */
    Optional<String> subject();

    /** The digest of every rule file and setting in force, as {@code sha256:<hex>}. */
    String rulesDigest();

    /** The settings that are not at their defaults. */
    Map<String, Object> settings();

    /** How many facts were given, replaced states included. */
    int factCount();

    /** The digest of those facts, as {@code sha256:<hex>}. */
    String factsDigest();

    /** The verdict's JSON object, as plain values. */
    Map<String, Object> toMap();

    /** The verdict as one line of JSON. The same input gives the same bytes. */
    String toJson();

    /**
     * What to tell the agent next: a sentence for the decision, and a line with the message and remedy of each of the
     * ten strongest findings. Notes are left out, so it is empty for a plain {@code ALLOW}.
     */
    default String toPrompt() {
        return Prompt.of(this);
    }

    /** The verdict in an output format, such as {@code VerdictFormat.SARIF} of {@code gatewright-audit}. */
    default String render(Format format) {
        return format.render(this);
    }

    /** A way to write a verdict. */
    @FunctionalInterface
    interface Format {
        /** The whole output, with its last line end. */
        String render(Verdict verdict);
    }
}
