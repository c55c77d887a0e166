package dev.gatewright.audit.decisions;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A finding as a record has it.
 *
 * @param effect the one that it had in the verdict
 * @param would the one that a waiver or a mode took from it; otherwise the same as {@code effect}
 * @param waivedBy empty unless it was waived
 */
record RecordedFinding(
        String gate,
        String code,
        Effect effect,
        Effect would,
        String subject,
        String message,
        String remedy,
        String waivedBy,
        String waivedBecause,
        Node json) {

    static List<RecordedFinding> allIn(DecisionRecord record) {
        return record.verdict().get("findings").items().stream()
                .map(RecordedFinding::read)
                .toList();
    }

    private static RecordedFinding read(Node json) {
        Map<String, Node> keys = json.entries();
        Effect effect = effectOf(json.get("effect"));
        Node would = keys.get("would");
        Node waived = keys.get("waived");
        return new RecordedFinding(
                json.get("gate").text(),
                json.get("code").text(),
                effect,
                would == null ? effect : effectOf(would),
                json.get("subject").text(),
                json.get("message").text(),
                json.get("remedy").text(),
                waived == null ? "" : waived.get("by").text(),
                waived == null ? "" : waived.get("reason").text(),
                json);
    }

    private static Effect effectOf(Node json) {
        return Stream.of(Effect.values())
                .filter(effect -> effect.id().equals(json.text()))
                .findFirst()
                .orElseThrow(() -> json.error(Spelling.quote(json.text()) + " is no effect", "upgrade Gatewright"));
    }

    boolean stopped() {
        return effect.decision() != Decision.ALLOW;
    }

    /** Whether it would have stopped the work, but for a waiver or a mode. */
    boolean wasExcused() {
        return !stopped() && would.decision() != Decision.ALLOW;
    }

    boolean wasWaived() {
        return !waivedBy.isEmpty();
    }

    /** Whether it is only for the record, whatever the modes and waivers. */
    boolean isPlainNote() {
        return would == Effect.NOTE;
    }

    /** Empty if it had its own effect. */
    String excuse() {
        if (would == effect) {
            return "";
        }
        return "It would " + would.id() + ", but "
                + (wasWaived() ? waivedBy + " waived it: " + waivedBecause : "it is set to warn");
    }
}
