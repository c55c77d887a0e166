package dev.gatewright.audit.formats;

import dev.gatewright.Verdict;
import dev.gatewright.text.SafeText;
import java.util.List;
import java.util.Locale;

/** The forms of a verdict, as {@code check --format} names them: {@code verdict.render(VerdictFormat.SARIF)}. */
public enum VerdictFormat implements Verdict.Format {
    /** For a person at a terminal. */
    TEXT,
    /** One line. */
    JSON,
    /** Workflow commands, which GitHub Actions turns into annotations. */
    GITHUB,
    /** JUnit XML, with a case for each gate. */
    JUNIT,
    /** SARIF 2.1.0. */
    SARIF,
    /** For a pull request's comment or a job's summary. */
    MARKDOWN;

    @Override
    public String render(Verdict verdict) {
        return render(verdict, View.PLAIN);
    }

    /** The whole output, with its last line end. */
    public String render(Verdict verdict, View view) {
        return switch (this) {
            case TEXT -> new TextFormat(view).render(verdict);
            case JSON -> SafeText.json(verdict.toJson()) + "\n";
            default -> report(List.of(Outcome.of("", verdict)), view);
        };
    }

    /** Whether many verdicts make one {@link #report}. Text and JSON give a line for each, as it comes. */
    public boolean isReport() {
        return this != TEXT && this != JSON;
    }

    /** One document for any number of inputs, in a format that {@link #isReport() is a report}. */
    public String report(List<Outcome> outcomes, View view) {
        return switch (this) {
            case GITHUB -> GithubFormat.render(outcomes, view);
            case JUNIT -> JUnitFormat.render(outcomes, view);
            case SARIF -> SarifFormat.render(outcomes, view);
            case MARKDOWN -> MarkdownFormat.render(outcomes, view);
            case TEXT, JSON -> throw new IllegalStateException(this + " is no report");
        };
    }

    /** As it is typed. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
