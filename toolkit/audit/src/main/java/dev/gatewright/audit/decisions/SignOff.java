package dev.gatewright.audit.decisions;

import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.text.Node;
import java.util.List;
import java.util.stream.Stream;

/**
 * A person's waiver of a finding, or approval of a file. Each later decision on the same work holds it again.
 *
 * @param what a finding's code or a gate's id, or else a file's path
 * @param detail the finding's subject, or else the hash of the file's content
 * @param reason empty if none was given
 * @param unit empty if it is unknown
 */
record SignOff(boolean isWaiver, String by, String what, String detail, String reason, String unit) {
    static List<SignOff> allIn(DecisionRecord record) {
        return Stream.concat(
                        record.factsOfType("waiver").stream().map(fact -> read(true, fact, "code", "subject", record)),
                        record.factsOfType("file_approval").stream()
                                .map(fact -> read(false, fact, "path", "content", record)))
                .distinct()
                .toList();
    }

    private static SignOff read(boolean isWaiver, Node fact, String what, String detail, DecisionRecord record) {
        return new SignOff(
                isWaiver,
                fact.get("by").text(),
                fact.get(what).text(),
                fact.get(detail).text(),
                fact.get("reason").optionalText().orElse(""),
                record.unit().orElse(""));
    }

    boolean coversAny(List<RecordedFinding> findings) {
        return isWaiver
                && findings.stream()
                        .anyMatch(finding -> finding.waivedBy().equals(by)
                                && finding.waivedBecause().equals(reason)
                                && finding.subject().equals(detail)
                                && (finding.code().equals(what)
                                        || finding.gate().equals(what)));
    }
}
