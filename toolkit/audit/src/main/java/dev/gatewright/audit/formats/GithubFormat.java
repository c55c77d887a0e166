package dev.gatewright.audit.formats;

import dev.gatewright.Finding;
import dev.gatewright.text.SafeText;
import java.util.List;

/** Verdicts as the workflow commands that GitHub Actions turns into annotations. */
final class GithubFormat {
    private GithubFormat() {}

    static String render(List<Outcome> outcomes, View view) {
        StringBuilder log = new StringBuilder();
        for (Outcome outcome : outcomes) {
            outcome.shown(view).forEach(finding -> log.append(annotation(finding, outcome, view)));
            String named = outcome.input().isEmpty() ? "" : outcome.input() + ": ";
            String summary = SafeText.line(named + outcome.summary(view));
            if (outcome.verdict() == null) {
                log.append("::error title=Gatewright could not decide::").append(data(summary));
            } else {
                // The runner finds a command of its older syntax anywhere in a plain line.
                log.append("gatewright: ").append(outcome.word()).append("; ").append(summary.replace("##[", "## ["));
            }
            log.append('\n');
        }
        return log.toString();
    }

    private static String annotation(Finding finding, Outcome outcome, View view) {
        String command = switch (Remarks.levelOf(finding)) {
            case ERROR -> "error";
            case WARNING -> "warning";
            case NOTE -> "notice";
        };
        String place = Place.of(finding, outcome, view).stream()
                .findFirst()
                .map(first ->
                        "file=" + property(first.file()) + (first.line() == 0 ? "," : ",line=" + first.line() + ","))
                .orElse("");
        return "::" + command + " " + place + "title=" + property(Remarks.title(finding)) + "::"
                + data(String.join("\n", Remarks.lines(finding))) + "\n";
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(SafeText.line(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
