package dev.gatewright;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Waiver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a rule found. It says that work is unverified, never that it is wrong. Immutable. Only Gatewright
 * implements this, and later releases may add methods.
 */
public interface Finding {
    /** The gate's id, or {@code engine} for {@code nothing-checked} and {@code gate-inert}. */
    String gate();

    /** The name of the rule, which is the sentence that it enforces. */
    String rule();

    /** What kind of finding this is, such as {@code rerun-too-narrow}. Route on this, not on the message. */
    String code();

    /** Its effect on the decision: a note if it is waived or set to warn. */
    Effect effect();

    /** The effect that it would have, if it is waived or set to warn. */
    Optional<Effect> would();

    /** The waiver that covers it. */
    Optional<Waiver> waiver();

    /** What it is about: a suite, session, drive, task, node or step, or {@code all}. */
    String subject();

    /** What was seen, with the real values. Parts of it come from the facts, so escape it before showing it. */
    String message();

    /** What would clear it, worded for the agent's next prompt. */
    String remedy();

    /** Values for programs, which differ by code. Whole numbers are {@code Long}s. */
    Map<String, @Nullable Object> data();

    /** The facts that make it true, each with its {@link Fact#seq() seq}. */
    List<Fact> evidence();

    /** The finding's JSON object, as plain values. */
    Map<String, Object> toMap();
}
