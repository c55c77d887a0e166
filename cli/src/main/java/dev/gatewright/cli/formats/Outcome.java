package dev.gatewright.cli.formats;

import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one unit of work in a report.
 *
 * @param input its name among several; empty if it is the only one
 * @param verdict null if it could not be judged
 * @param error why not; otherwise empty
 */
public record Outcome(String input, @Nullable Verdict verdict, String error) {
    public static Outcome of(String input, Verdict verdict) {
        return new Outcome(input, verdict, "");
    }

    public static Outcome failed(String input, String error) {
        return new Outcome(input, null, error);
    }

    List<Finding> shown(View view) {
        return verdict == null
                ? List.of()
                : verdict.findings().stream().filter(view::shows).toList();
    }

    /** The decision, or {@code error}. */
    String word() {
        return verdict == null ? "error" : verdict.decision().id();
    }

    /** What was judged, or why nothing was. */
    String summary(View view) {
        return verdict == null
                ? error
                : TextFormat.summary(
                        verdict, verdict.findings().size() - shown(view).size());
    }
}
