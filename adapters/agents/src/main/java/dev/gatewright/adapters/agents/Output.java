package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What came back from a command.
 *
 * @param exitCode null if the host does not tell it
 * @param ended false if the command had not finished, or the end of its output was dropped
 * @param interrupted whether the host ended it, at a timeout or at a person's word
 */
record Output(String text, @Nullable Integer exitCode, boolean ended, boolean interrupted) {
    static final Output NONE = new Output("", null, false);

    /** A line that stands where text was left out. */
    static final String CUT_MARK = "... output truncated ...";

    private static final Pattern CUT =
            Pattern.compile("\\d (?:characters|chars|lines|tokens|bytes) (?:truncated|elided|omitted)|omitted \\d++ of"
                    + "|^\\[?\\.\\.\\. ?(?:(?:command )?output truncated|truncated for saved|\\[CONTENT TRUNCATED])");
    private static final int LONGEST_CUT_MARK = 120;

    Output(String text, @Nullable Integer exitCode, boolean ended) {
        this(text, exitCode, ended, false);
    }

    static Output interrupted(String text) {
        return new Output(text, null, false, true);
    }

    List<CommandRun> runsOf(CommandLine command) {
        CommandOutput output = command.watch();
        boolean endsAtCut = false;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            if (isCutMark(line)) {
                output.middleLost();
                endsAtCut = true;
            } else {
                output.line(line);
                endsAtCut &= line.isBlank();
            }
        }
        if (!ended || endsAtCut) {
            output.endLost();
        }
        if (interrupted) {
            output.interrupted();
        }
        return output.finish(exitCode);
    }

    private static boolean isCutMark(String line) {
        return line.length() < LONGEST_CUT_MARK
                && (line.contains("truncated")
                        || line.contains("TRUNCATED")
                        || line.contains("elided")
                        || line.contains("omitted"))
                && CUT.matcher(line).find();
    }

    /** The number in the first group of a pattern's first match. */
    static @Nullable Integer code(Pattern pattern, String text) {
        Matcher code = pattern.matcher(text);
        return code.find() ? Integer.valueOf(code.group(1)) : null;
    }

    /** The same of the last match, for a host that writes its own lines after the command's. */
    static @Nullable Integer lastCode(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(code -> Integer.valueOf(code.group(1)))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }
}
