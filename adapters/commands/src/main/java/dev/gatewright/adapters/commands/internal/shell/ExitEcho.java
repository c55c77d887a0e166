package dev.gatewright.adapters.commands.internal.shell;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The end of a line that hides an exit code and prints it: {@code make; echo "exit $?"}, or {@code make && echo good ||
 * echo bad}.
 *
 * @param pipelines how many of the line's it takes
 * @param told what it prints, with the code as its first group; with no group, it prints that only for 0
 * @param failure what it prints instead after a failure, or empty
 */
public record ExitEcho(int pipelines, Pattern told, String failure) {
    /** What a failure's text stands for: a code that is not 0, and not known. */
    public static final int SOME_FAILURE = -1;

    /** For output that was kept in a file, which the echo did not write to. */
    public static final ExitEcho UNSEEN = new ExitEcho(0, Pattern.compile("(?!)"), "");

    private static final Pattern CODE = Pattern.compile("([^$]*)\\$\\?([^$]*)");
    private static final Pattern PLAIN_TEXT = Pattern.compile("[^-$`\\\\][^$`\\\\]*");

    static Optional<ExitEcho> ending(List<Syntax.Pipeline> line) {
        int last = line.size() - 1;
        if (last < 1 || line.get(last).joint() != Syntax.Joint.THEN) {
            return Optional.empty();
        }
        String closing = echoedBy(line.get(last));
        Matcher code = CODE.matcher(closing);
        if (line.get(last - 1).joint() == Syntax.Joint.THEN && code.matches()) {
            String told = Pattern.quote(code.group(1)) + "(\\d{1,3})" + Pattern.quote(code.group(2));
            return Optional.of(new ExitEcho(1, Pattern.compile(told), ""));
        }
        String success = echoedBy(line.get(last - 1));
        boolean eitherOr = last > 1
                && line.get(last - 2).joint() == Syntax.Joint.AND
                && line.get(last - 1).joint() == Syntax.Joint.OR
                && PLAIN_TEXT.matcher(success).matches()
                && PLAIN_TEXT.matcher(closing).matches();
        return eitherOr
                ? Optional.of(new ExitEcho(2, Pattern.compile(Pattern.quote(success)), closing))
                : Optional.empty();
    }

    /** Empty unless it is an echo whose text is shown. */
    private static String echoedBy(Syntax.Pipeline pipeline) {
        Syntax.Stage first = pipeline.stages().get(0);
        return pipeline.stages().size() == 1 && first.output == null && first.words.indexOf("echo") == 0
                ? String.join(" ", first.words.subList(1, first.words.size())).strip()
                : "";
    }

    /** Whether the code may be at the end of this line, as after output that had no line end. */
    public boolean mayEnd(String line) {
        String text = line.strip();
        return failure.isEmpty() && told.matcher(text).results().anyMatch(found -> found.end() == text.length());
    }

    /** Empty for a line of output that tells nothing. */
    public OptionalInt codeIn(String line) {
        String text = line.strip();
        if (!failure.isEmpty() && text.endsWith(failure)) {
            return OptionalInt.of(SOME_FAILURE);
        }
        Matcher found = told.matcher(text);
        return found.matches()
                ? OptionalInt.of(found.groupCount() == 0 ? 0 : Integer.parseInt(found.group(1)))
                : OptionalInt.empty();
    }
}
