package dev.gatewright.adapters.reports.internal.summaries;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the output of one runner, or of whichever runners show up in it. Not thread-safe. */
public final class Console {
    /** No runner's own line is longer, and the limit bounds the work of every pattern. */
    private static final int LONGEST_LINE = 2000;

    private static final Pattern COLOURS = Pattern.compile("\\e\\[[0-?]*+[ -/]*+[@-~]");
    /** A CI log's time stamp, the name of a parallel task, or the line number from {@code grep -n}. */
    private static final Pattern PREFIX =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]++Z |\\[(?!gw\\d)[a-z][\\w:.-]*+] |\\d++:(?!\\d)");

    private final boolean expected;
    private final Map<Runner, List<SummaryReader>> runs = new EnumMap<>(Runner.class);

    /** For a runner, or for any if it is null. */
    public Console(@Nullable Runner runner) {
        expected = runner != null;
        for (Runner candidate : Runner.values()) {
            // Django prints what unittest does.
            if (expected ? candidate == runner : candidate != Runner.DJANGO) {
                runs.put(candidate, new ArrayList<>(List.of(candidate.reader(expected))));
            }
        }
    }

    /** Takes a line as it was printed. Each part between carriage returns is read as a line. */
    public void read(String printed) {
        if (printed.indexOf('\r') >= 0 || printed.indexOf('\n') >= 0) {
            printed.lines().forEach(this::read);
            return;
        }
        String line = plain(printed);
        if (line.isEmpty()) {
            return;
        }
        runs.forEach((runner, readers) -> {
            SummaryReader reader = readers.get(readers.size() - 1);
            reader.read(line);
            if (reader.closed) {
                readers.add(runner.reader(expected));
            }
        });
    }

    /** The runners that printed something. */
    public List<Runner> runners() {
        return runs.keySet().stream()
                .filter(runner -> !runsOf(runner, false).isEmpty())
                .toList();
    }

    /** Each run that can be told apart. {@code whole} says that no line of the output was dropped. */
    public List<Summary> runs(boolean whole) {
        return runs.keySet().stream()
                .flatMap(runner -> runsOf(runner, whole).stream())
                .toList();
    }

    /** All the runs as one. */
    public Summary summary(boolean whole) {
        return Summary.sum(runs(whole));
    }

    private List<Summary> runsOf(Runner runner, boolean whole) {
        return runs.getOrDefault(runner, List.of()).stream()
                .map(reader -> reader.summary(whole))
                .filter(summary -> summary.state() != Summary.State.SILENT)
                .toList();
    }

    private static String plain(String printed) {
        String line = printed.length() > LONGEST_LINE ? printed.substring(0, LONGEST_LINE) : printed;
        line = line.indexOf('\u001b') < 0 ? line : COLOURS.matcher(line).replaceAll("");
        if (!line.isEmpty() && (line.charAt(0) == '[' || Character.isDigit(line.charAt(0)))) {
            Matcher prefix = PREFIX.matcher(line);
            line = prefix.lookingAt() ? line.substring(prefix.end()) : line;
        }
        return line.stripTrailing();
    }
}
