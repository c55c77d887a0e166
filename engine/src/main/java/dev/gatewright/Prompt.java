package dev.gatewright;

import dev.gatewright.text.SafeText;
import java.util.List;
import java.util.Set;

/** A verdict in words for the agent whose work it judges. */
final class Prompt {
    private static final int MAX_FINDINGS = 10;
    private static final Set<String> UNNAMED = Set.of("default", "all");

    private Prompt() {}

    static String of(Verdict verdict) {
        List<String> lines = verdict.findings().stream()
                .filter(finding -> finding.effect() != Effect.NOTE)
                .map(finding -> "- "
                        + SafeText.line((about(finding) + finding.message() + ". " + finding.remedy()).strip()) + "\n")
                .distinct()
                .toList();
        if (lines.isEmpty()) {
            return "";
        }
        int shown = Math.min(lines.size(), MAX_FINDINGS);
        String more = shown < lines.size() ? "- and " + (lines.size() - shown) + " more\n" : "";
        return opening(verdict.decision()) + "\n" + String.join("", lines.subList(0, shown)) + more;
    }

    /** Many messages say only "it". The names that stand for an unnamed or whole unit of work would tell nothing. */
    private static String about(Finding finding) {
        String subject = finding.subject();
        return UNNAMED.contains(subject) || finding.message().startsWith(subject + " ") ? "" : subject + ": ";
    }

    private static String opening(Decision decision) {
        return switch (decision) {
            case ALLOW -> "This work is accepted, with advice.";
            case WAIT -> "This work cannot be judged yet.";
            case BLOCK -> "This work is not verified yet.";
            case ESCALATE -> "Stop: this work needs a person.";
        };
    }
}
