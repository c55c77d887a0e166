package dev.gatewright.audit.formats;

import dev.gatewright.Decision;
import dev.gatewright.Effect;
import dev.gatewright.Finding;
import dev.gatewright.text.SafeText;
import java.util.ArrayList;
import java.util.List;

/** What the formats for CI systems all say about a finding. */
final class Remarks {
    /** How loudly a finding is shown. Only an error keeps the work from advancing. */
    enum Level {
        ERROR,
        WARNING,
        NOTE
    }

    private Remarks() {}

    static Level levelOf(Finding finding) {
        if (finding.effect().decision() != Decision.ALLOW) {
            return Level.ERROR;
        }
        return finding.would().orElse(finding.effect()) == Effect.NOTE ? Level.NOTE : Level.WARNING;
    }

    static String title(Finding finding) {
        return SafeText.line(finding.effect().id() + " " + finding.code() + " (" + finding.gate() + ", about "
                + finding.subject() + ")");
    }

    /** The message, why it is only a note, the remedy and the evidence, each on one line. */
    static List<String> lines(Finding finding) {
        List<String> lines = new ArrayList<>(List.of(finding.message()));
        if (finding.would().isPresent()) {
            lines.add(TextFormat.whyOnlyANote(finding));
        }
        if (!finding.remedy().isEmpty()) {
            lines.add("fix: " + finding.remedy());
        }
        TextFormat.citations(finding).forEach(citation -> lines.add("see: " + citation));
        return lines.stream().map(SafeText::line).toList();
    }
}
