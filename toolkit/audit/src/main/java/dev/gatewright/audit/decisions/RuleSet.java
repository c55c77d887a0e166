package dev.gatewright.audit.decisions;

import dev.gatewright.audit.records.DecisionRecord;
import dev.gatewright.text.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One choice of rule files, settings and required gates.
 *
 * @param digest of the files and settings, as a verdict gives it
 * @param pack the digest of the files alone
 * @param settings those that are not at their defaults
 */
record RuleSet(String digest, String pack, Map<String, @Nullable Object> settings, List<String> required) {
    static RuleSet of(DecisionRecord record) {
        Node verdict = record.verdict();
        return new RuleSet(
                verdict.get("rules").text(),
                record.packDigest(),
                verdict.get("settings").plainEntries(),
                record.required());
    }
}
