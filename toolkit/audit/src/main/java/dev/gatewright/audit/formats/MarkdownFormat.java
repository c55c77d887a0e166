package dev.gatewright.audit.formats;

import static dev.gatewright.audit.internal.Markdown.code;
import static dev.gatewright.audit.internal.Markdown.text;
import static java.util.stream.Collectors.joining;

import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import java.util.List;

/** Verdicts for a pull request's comment or a job's summary. */
final class MarkdownFormat {
    private MarkdownFormat() {}

    static String render(List<Outcome> outcomes, View view) {
        return outcomes.stream().map(outcome -> section(outcome, view)).collect(joining("\n"));
    }

    private static String section(Outcome outcome, View view) {
        String name = outcome.input().isEmpty() ? "Gatewright" : code(outcome.input());
        String findings = outcome.shown(view).stream().map(MarkdownFormat::item).collect(joining());
        Verdict verdict = outcome.verdict();
        return "### " + name + ": " + outcome.word() + "\n\n"
                + (findings.isEmpty() ? "" : findings + "\n")
                + text(outcome.summary(view))
                + (verdict == null ? "" : "; rules " + code(verdict.rulesDigest()))
                + "\n";
    }

    private static String item(Finding finding) {
        return "- **" + finding.effect().id() + "** " + code(finding.code()) + " (" + finding.gate() + ", about "
                + code(finding.subject()) + ")\n"
                + Remarks.lines(finding).stream()
                        .map(line -> "  - " + text(line) + "\n")
                        .collect(joining());
    }
}
