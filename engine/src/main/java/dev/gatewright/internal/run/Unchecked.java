package dev.gatewright.internal.run;

import dev.gatewright.Effect;
import dev.gatewright.GateStatus;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.rules.Texts;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The engine's own findings: checking nothing is never a pass. No mode or waiver touches them. */
final class Unchecked {
    private static final String NOTHING_CHECKED = "nothing-checked";

    private Unchecked() {}

    static GivenFinding noGateApplied(Collection<String> factTypes) {
        return block(
                "some gate must apply",
                NOTHING_CHECKED,
                "all",
                "no gate that is on applies to these facts (" + Texts.show(factTypes) + ")",
                "Record evidence of the work, such as a test run: `gatewright run -- COMMAND`.");
    }

    static GivenFinding unknownSubject(String subject) {
        return block(
                "some gate must apply to the subject",
                NOTHING_CHECKED,
                subject,
                "no fact that a gate applies to names `" + Texts.show(subject) + "`",
                "Check the subject's spelling, or record evidence about it.");
    }

    static GivenFinding requiredGate(GateSpec gate, GateStatus status) {
        boolean off = status == GateStatus.OFF;
        String types = String.join(" or ", gate.appliesTo());
        return block(
                "a required gate must apply",
                "gate-inert",
                gate.id(),
                "the gate is required, but " + (off ? "its mode is off" : "there is no " + types + " fact"),
                off ? "Turn the gate on, or stop requiring it." : "Record a " + types + " fact for this work.");
    }

    private static GivenFinding block(String rule, String code, String subject, String message, String remedy) {
        return new GivenFinding(
                GateSpec.ENGINE, rule, code, Effect.BLOCK, subject, message, remedy, Map.of(), List.of());
    }
}
