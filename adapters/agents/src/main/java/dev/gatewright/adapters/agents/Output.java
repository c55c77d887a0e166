package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.reports.internal.runs.Execution;
import dev.gatewright.adapters.reports.internal.runs.Run;
import dev.gatewright.adapters.reports.internal.shell.Command;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What came back from a command.
 *
 * @param exitCode null if the host does not tell it
 * @param ended false if the command had not finished, or the end of its output was dropped
 */
record Output(String text, @Nullable Integer exitCode, boolean ended) {
    static final Output NONE = new Output("", null, false);

    /** The codes of {@code timeout}, and of a process that was sent INT, KILL, PIPE or TERM. They say nothing of tests. */
    private static final Set<Integer> STOPPED = Set.of(124, 130, 137, 141, 143);

    private static final Pattern CUT = Pattern.compile(
            "\\d (?:characters|chars|lines|tokens|bytes) (?:truncated|elided|omitted)|omitted \\d++ of");
    private static final int LONGEST_CUT_MARK = 120;

    /** The runs of those of the commands that are test commands. */
    List<Run> runsOf(List<Command> commands) {
        Execution execution = new Execution(commands);
        boolean endsAtCut = false;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            if (isCutMark(line)) {
                execution.cut();
                endsAtCut = true;
            } else {
                execution.read(line);
                endsAtCut &= line.isBlank();
            }
        }
        boolean stopped = exitCode != null && (exitCode < 0 || STOPPED.contains(exitCode));
        if (!ended || endsAtCut || stopped) {
            execution.cutShort();
        }
        return execution.finish(stopped ? null : exitCode);
    }

    private static boolean isCutMark(String line) {
        return line.length() < LONGEST_CUT_MARK
                && (line.contains("truncated") || line.contains("elided") || line.contains("omitted"))
                && CUT.matcher(line).find();
    }

    /** The number in the first group of a pattern's first match. */
    static @Nullable Integer code(Pattern pattern, String text) {
        Matcher code = pattern.matcher(text);
        return code.find() ? Integer.valueOf(code.group(1)) : null;
    }
}
