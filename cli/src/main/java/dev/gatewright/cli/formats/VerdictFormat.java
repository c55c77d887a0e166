package dev.gatewright.cli.formats;

import dev.gatewright.Verdict;
import java.util.Locale;

/** The values of {@code check --format}. Each has a file of its own. */
public enum VerdictFormat {
    TEXT,
    JSON;

    /** The whole output, with its last line end. */
    public String render(Verdict verdict, View view) {
        return switch (this) {
            case TEXT -> new TextFormat(view).render(verdict);
            case JSON -> verdict.toJson() + "\n";
        };
    }

    /** As it is typed. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
