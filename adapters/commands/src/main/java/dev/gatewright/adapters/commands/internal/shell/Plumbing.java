package dev.gatewright.adapters.commands.internal.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands between a command and whoever started the command line.
 *
 * @param filters the commands that its output is piped through
 * @param log the file that its output goes to instead, if any
 * @param errorsDropped whether its standard error goes to a file of its own, such as {@code /dev/null}
 * @param successShows whether exit code 0 of the line means that this command gave 0
 * @param failureShows whether nothing after it can have given another exit code
 * @param conditional whether an earlier command may have kept it from starting
 * @param background whether the line returns without waiting for it
 */
public record Plumbing(
        List<List<String>> filters,
        @Nullable String log,
        boolean errorsDropped,
        boolean successShows,
        boolean failureShows,
        boolean conditional,
        boolean background) {
    public static final Plumbing DIRECT = new Plumbing(List.of(), null, false, true, true, false, false);

    /** Whether its output and its exit code are the line's. */
    boolean isDirect() {
        return filters.isEmpty() && log == null && successShows && failureShows && !background;
    }

    /** The same, for output that was written to a log and is shown by another command. */
    public Plumbing shownBy(Command viewer) {
        List<List<String>> all = new ArrayList<>(List.of(viewer.words()));
        all.addAll(viewer.plumbing().filters());
        return new Plumbing(all, null, errorsDropped, successShows, failureShows, conditional, background);
    }
}
