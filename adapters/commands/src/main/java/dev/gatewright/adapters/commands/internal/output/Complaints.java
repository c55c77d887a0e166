package dev.gatewright.adapters.commands.internal.output;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What shells and programs of any kind say when something is wrong. It counts only where no runner's own line was read. */
public final class Complaints {
    private static final Pattern NOT_FOUND = Pattern.compile(
            "command not found|: not found$|can't open file|No module named [\\w.]++$|could not determine executable"
                    + "|is not recognized as|Failed to spawn|no such (?:sub)?command|executable file not found"
                    + "|^\\S*(?:sh|env|timeout): .*No such file or directory|cd: .*(?:no such file|can't cd)|^Could not open input file");
    private static final Pattern REFUSAL = Pattern.compile(
            "(?i)^(?:\\S++ )?(?:error:? )?(?:unknown|unrecognized|unexpected|invalid) (?:option|argument|flag|switch)|^usage: ");
    private static final Pattern EXCEPTION =
            Pattern.compile("Traceback \\(most recent call last\\):|[\\w.]*(?:Error|Exception)(?: \\[\\w++])?: .*");
    private static final int MAX_COMPLAINT_LENGTH = 300;
    /** Later in an output, "not found" is more likely what a test printed. */
    private static final int MAX_LINES = 40;

    /** Searched only when asked, which is seldom. */
    private final List<String> firstLines = new ArrayList<>();

    private boolean exception;
    private boolean saysFailed;
    private boolean saysError;

    void read(String line) {
        saysFailed |= !line.startsWith(" ") && (line.contains(" failed") || line.contains("FAIL"));
        boolean error = line.contains("rror") || line.contains("ERR");
        saysError |= error && !line.contains("0 errors") && !line.contains("warning");
        if (line.length() < MAX_COMPLAINT_LENGTH) {
            exception |= (error || line.startsWith("Traceback"))
                    && EXCEPTION.matcher(line).matches();
            if (firstLines.size() + 1 < MAX_LINES) {
                firstLines.add(line);
            }
        }
    }

    public boolean notFound() {
        return firstLines.stream()
                .anyMatch(line -> NOT_FOUND.matcher(line.strip()).find());
    }

    public boolean refused() {
        return firstLines.stream().anyMatch(line -> REFUSAL.matcher(line).lookingAt());
    }

    /** Whether a program died of an exception. */
    public boolean exception() {
        return exception;
    }

    public boolean saysFailed() {
        return saysFailed;
    }

    /** Whether any line speaks of an error or a failure. */
    public boolean saysAnythingWrong() {
        return saysError || saysFailed || exception || notFound() || refused();
    }
}
