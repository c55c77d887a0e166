package dev.gatewright.audit.formats;

import dev.gatewright.Finding;
import dev.gatewright.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of one unit of work, for a {@link VerdictFormat#report report} on several. Immutable. */
public final class Outcome {
    private final String input;
    private final @Nullable Verdict verdict;
    private final String error;

    private Outcome(String input, @Nullable Verdict verdict, String error) {
        this.input = input;
        this.verdict = verdict;
        this.error = error;
    }

    /** One that was judged. {@code input} is its name among the others. */
    public static Outcome of(String input, Verdict verdict) {
        return new Outcome(input, verdict, "");
    }

    /** One that could not be judged, and why. */
    public static Outcome failed(String input, String error) {
        return new Outcome(input, null, error);
    }

    /** Empty if it is the only one. */
    String input() {
        return input;
    }

    /** Null if it could not be judged. */
    @Nullable
    Verdict verdict() {
        return verdict;
    }

    String error() {
        return error;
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
