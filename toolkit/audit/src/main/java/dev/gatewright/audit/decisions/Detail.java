package dev.gatewright.audit.decisions;

import dev.gatewright.GateStatus;
import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * One decision, as a report lists it.
 *
 * @param findings those that the filter admits
 * @param withNotes whether the reader asked for these findings, and so wants even the notes
 */
record Detail(DecisionRecord record, int rulesNumber, List<RecordedFinding> findings, boolean withNotes) {
    private static final int COMMIT_DIGITS = 10;

    List<RecordedFinding> reasons() {
        return findings.stream()
                .filter(finding -> withNotes || !finding.isPlainNote())
                .toList();
    }

    /** Its unit, labels and commit. */
    List<String> about() {
        List<String> about = new ArrayList<>();
        record.unit().ifPresent(about::add);
        record.subject().ifPresent(subject -> about.add("only " + subject));
        record.labels().forEach((name, value) -> about.add(name + "=" + value));
        record.commit().ifPresent(id -> about.add("commit " + id.substring(0, Math.min(id.length(), COMMIT_DIGITS))));
        return about;
    }

    /** Which gates judged it, and which were off. */
    String gates() {
        List<String> applied = gatesThatWere(GateStatus.APPLIED);
        List<String> off = gatesThatWere(GateStatus.OFF);
        return "judged by " + (applied.isEmpty() ? "no gate" : String.join(", ", applied))
                + (off.isEmpty() ? "" : "; off: " + String.join(", ", off));
    }

    private List<String> gatesThatWere(GateStatus status) {
        return record.verdict().get("gates").entries().values().stream()
                .filter(gate -> status.id().equals(gate.plain()))
                .map(Node::name)
                .toList();
    }
}
