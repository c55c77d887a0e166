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
}
