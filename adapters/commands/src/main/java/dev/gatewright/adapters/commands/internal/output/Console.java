package dev.gatewright.adapters.commands.internal.output;

import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.adapters.commands.internal.runners.LinePattern;
import dev.gatewright.adapters.commands.internal.runners.Meaning;
import dev.gatewright.adapters.commands.internal.runners.SafePatterns;
import dev.gatewright.adapters.commands.internal.selection.Reaches;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sorts the lines of one output into a tally for each run that shows in it. Not thread-safe. */
public final class Console {
    private static final Pattern COLOURS = Pattern.compile("\\e(?:\\[[0-?]*+[ -/]*+[@-~]|\\(B|c)");
    /** A CI log's time stamp, or the line number from {@code grep -n}. */
    private static final Pattern STAMP = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]++Z |\\d++:(?!\\d)");

    private static final int MAX_ECHOES = 2000;
    private static final int MAX_PREFIXES = 3;

    /** The lines of one task, among several that print at once. */
    private static final class Lane {
        final Map<String, Tally> open = new HashMap<>();
        /** The task that last announced itself, and whether that was on the line before. */
        Reaches.Echo task = new Reaches.Echo("", "", "", "");

        boolean justAnnounced;
    }

    private final Catalog catalog;
    private final Set<String> called;
    private final boolean anyRunner;
    private final Map<String, Lane> lanes = new HashMap<>();
    private final List<Tally> tallies = new ArrayList<>();
    private final List<Reaches.Echo> echoes = new ArrayList<>();
    private final Complaints complaints = new Complaints();
    private long lines;

    /** For the output of the runners that are called, or with {@code anyRunner} of whichever show up in it. */
    public Console(Catalog catalog, Set<String> called, boolean anyRunner) {
        this.catalog = catalog;
        this.called = called;
        this.anyRunner = anyRunner;
    }

    /** Takes a line as it was printed. Each part between carriage returns is read as a line. */
    public void read(String printed) {
        lines++;
        if (printed.indexOf('\r') >= 0 || printed.indexOf('\n') >= 0) {
            printed.lines().forEach(this::readPart);
        } else {
            readPart(printed);
        }
    }

    private void readPart(String printed) {
        String line = plain(printed);
        complaints.read(line);
        read("", line, 0);
    }

    private void read(String laneName, String line, int prefixes) {
        List<LinePattern.Match> matches = catalog.index().matches(line, this::isWanted);
        LinePattern.Match carrier = null;
        Map<String, List<LinePattern.Match>> byRunner = new LinkedHashMap<>();
        for (LinePattern.Match match : matches) {
            Meaning meaning = match.pattern().meaning();
            if (meaning == Meaning.JSON_LINE || meaning == Meaning.PREFIXED) {
                carrier = carrier == null ? match : carrier;
            } else {
                byRunner.computeIfAbsent(match.pattern().runner(), runner -> new ArrayList<>())
                        .add(match);
            }
        }
        boolean claimed = matches.stream().anyMatch(match -> match.pattern().isDistinctive());
        if (carrier != null && !claimed && prefixes < MAX_PREFIXES) {
            unwrap(laneName, carrier, prefixes + 1);
        } else if (!byRunner.isEmpty()) {
            deal(lanes.computeIfAbsent(laneName, name -> new Lane()), !laneName.isEmpty(), byRunner);
        }
    }

    private void unwrap(String laneName, LinePattern.Match carrier, int prefixes) {
        String inner = carrier.group("line");
        if (carrier.pattern().meaning() == Meaning.JSON_LINE) {
            inner = Documents.leadingRecords("{\"line\":" + inner + "}").stream()
                    .map(record -> record.get("line"))
                    .filter(Node::isText)
                    .map(Node::text)
                    .findFirst()
                    .orElse("");
        }
        read(laneName + carrier.group("stream"), inner.stripTrailing(), prefixes);
    }

    /** An echo that any text could be, such as make's, is believed only of a runner that is called. */
    private boolean isWanted(LinePattern pattern) {
        return called.contains(pattern.runner())
                || (anyRunner && (pattern.isDistinctive() || pattern.meaning() != Meaning.ECHO));
    }

    private void deal(Lane lane, boolean prefixed, Map<String, List<LinePattern.Match>> byRunner) {
        boolean afterTask = lane.justAnnounced;
        lane.justAnnounced = false;
        byRunner.forEach((runner, matches) -> {
            List<LinePattern.Match> own = new ArrayList<>();
            for (LinePattern.Match match : matches) {
                switch (match.pattern().meaning()) {
                    case TASK -> {
                        if (!afterTask
                                || matches.stream()
                                        .noneMatch(other -> other.pattern().meaning() == Meaning.TASK_ECHO)) {
                            announce(lane, match);
                        }
                    }
                    case TASK_ECHO -> {
                        if (afterTask) {
                            echo(lane, match);
                        }
                    }
                    case ECHO -> {
                        if (match.pattern().isDistinctive() || (byRunner.size() == 1 && matches.size() == 1)) {
                            echo(lane, match);
                        }
                    }
                    default -> own.add(match);
                }
            }
            if (!own.isEmpty()) {
                tally(lane, runner, own, prefixed).read(own);
            }
        });
    }

    private static void announce(Lane lane, LinePattern.Match match) {
        lane.open.values().removeIf(Tally::isBetweenRuns);
        lane.task = new Reaches.Echo(match.group("task"), "", match.group("folder"), match.group("package"));
        lane.justAnnounced = true;
    }

    private void echo(Lane lane, LinePattern.Match match) {
        if (!match.group("task").isEmpty()) {
            announce(lane, match);
            lane.justAnnounced = false;
        }
        if (echoes.size() < MAX_ECHOES) {
            echoes.add(new Reaches.Echo(
                    lane.task.task(), match.group("command"), lane.task.folder(), lane.task.packageName()));
        }
    }

    private Tally tally(Lane lane, String runner, List<LinePattern.Match> matches, boolean prefixed) {
        Tally tally = lane.open.get(runner);
        if (tally == null || !tally.takes(matches)) {
            String named = matches.get(0).group("task");
            tally = new Tally(catalog.named(runner), named.isEmpty() ? lane.task.task() : named, prefixed);
            lane.open.put(runner, tally);
            tallies.add(tally);
        }
        return tally;
    }

    /** The runs of these runners, and of those that show unmistakably, in the order that they began. */
    public List<Tally> tallies(Set<String> expected) {
        Set<String> present = new HashSet<>(expected);
        tallies.stream()
                .filter(Tally::isDistinctive)
                .forEach(tally -> present.add(tally.runner().name()));
        Set<String> hidden = tallies.stream()
                .filter(Tally::isDistinctive)
                .flatMap(tally -> tally.runner().printing().hides().stream())
                .collect(Collectors.toSet());
        return tallies.stream()
                .filter(tally -> present.contains(tally.runner().name())
                        && !hidden.contains(tally.runner().name()))
                .filter(tally -> !tally.isBlank())
                .toList();
    }

    public List<Reaches.Echo> echoes() {
        return echoes;
    }

    public Complaints complaints() {
        return complaints;
    }

    public long lines() {
        return lines;
    }

    private static String plain(String printed) {
        String line = printed.length() > SafePatterns.MAX_LINE_LENGTH
                ? printed.substring(0, SafePatterns.MAX_LINE_LENGTH)
                : printed;
        line = line.indexOf('\u001b') < 0 ? line : COLOURS.matcher(line).replaceAll("");
        if (!line.isEmpty() && Character.isDigit(line.charAt(0))) {
            Matcher stamp = STAMP.matcher(line);
            line = stamp.lookingAt() ? line.substring(stamp.end()) : line;
        }
        return line.replace('\u00A0', ' ').stripTrailing();
    }
}
