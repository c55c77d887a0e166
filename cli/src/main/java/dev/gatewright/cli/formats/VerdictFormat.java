package dev.gatewright.cli.formats;

import dev.gatewright.Verdict;
import dev.gatewright.cli.terminal.SafeText;
import java.util.List;
import java.util.Locale;

/** The values of {@code check --format}. Each has a file of its own. */
public enum VerdictFormat {
    TEXT,
    JSON,
    GITHUB,
    JUNIT,
    SARIF,
    MARKDOWN;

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

    /** One document for any number of inputs. */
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
