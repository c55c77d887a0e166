package dev.gatewright.adapters.commands.internal.shell;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The end of a line such as {@code make; echo "exit $?"}, which prints the exit code that it hides. */
public final class ExitEcho {
    private final Pattern printed;

    private ExitEcho(Pattern printed) {
        this.printed = printed;
    }

    static Optional<ExitEcho> of(List<String> words) {
        if (words.size() < 2 || !words.get(0).equals("echo")) {
            return Optional.empty();
        }
        String[] around =
                String.join(" ", words.subList(1, words.size())).strip().split("\\$\\?", -1);
        return around.length == 2
                ? Optional.of(new ExitEcho(
                        Pattern.compile(Pattern.quote(around[0]) + "(\\d{1,3})" + Pattern.quote(around[1]))))
                : Optional.empty();
    }

    /** The one that a line's commands end in, if its output is shown as it is. */
    public static Optional<ExitEcho> ending(List<Command> commands) {
        return commands.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> last.plumbing().isDirect())
                .flatMap(last -> of(last.words()));
    }

    /** Empty for a line of output that it did not print. */
    public Optional<Integer> codeIn(String line) {
        Matcher found = printed.matcher(line.strip());
        return found.matches() ? Optional.of(Integer.valueOf(found.group(1))) : Optional.empty();
    }
}
