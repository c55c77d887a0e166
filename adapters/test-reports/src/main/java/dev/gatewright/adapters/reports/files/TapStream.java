package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import dev.gatewright.text.LineStarts;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one TAP stream, line by line. Subtests are indented, and come before the point that sums them up. */
final class TapStream {
    private static final Pattern POINT = Pattern.compile(
            "(not )?ok(?:\\s++(\\d++))?(?:\\s++(?:-(?:\\s++|$))?(.*))?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern PLAN = Pattern.compile("1\\.\\.(\\d{1,18})\\s*+(?:#.*)?");
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)(?:^|\\s)#\\s*+(?:skip|todo\\b)");
    private static final Pattern TIMING = Pattern.compile("(?:^|\\s)# time=.*| in \\d++ms$");
    private static final int DEEPEST_INDENT = 800;

    private final String file;
    private final LineStarts lines;
    private final TestResults results;
    private final Deque<TapLevel> levels = new ArrayDeque<>(List.of(new TapLevel(0)));
    private boolean sawTap;
    private long points;

    private TapStream(String file, LineStarts lines, TestResults results) {
        this.file = file;
        this.lines = lines;
        this.results = results;
    }

    static void read(Input input, TestResults results) {
        try (Reader text = input.lenientReader()) {
            new TapStream(input.name(), new LineStarts(text), results).readAll();
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }

    private void readAll() throws IOException {
        int yamlIndent = -1;
        boolean afterPoint = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            String text = line.strip();
            int indent = line.length() - line.stripLeading().length();
            if (text.isEmpty()) {
                continue;
            }
            if (yamlIndent > 0 && indent >= yamlIndent) {
                if (indent == yamlIndent) {
                    levels.element().describeLast(text);
                    yamlIndent = text.equals("...") ? -1 : yamlIndent;
                }
            } else if (text.regionMatches(true, 0, "Bail out!", 0, "Bail out!".length())) {
                finish(Optional.of(Spelling.quote(text)));
                return;
            } else {
                yamlIndent = afterPoint && text.equals("---") ? indent : -1;
                afterPoint = indent <= DEEPEST_INDENT && readPointOrPlan(text, indent);
            }
        }
        if (!sawTap) {
            throw new InputException(
                    file + ":1",
                    "it holds no TAP plan and no test",
                    "check that the tests ran, and that it is the right file");
        }
        finish(
                levels.size() > 1
                        ? Optional.of("it ends inside a subtest")
                        : levels.element().brokenPlan());
    }

    /** Whether the line was a test point. */
    private boolean readPointOrPlan(String text, int indent) {
        Matcher plan = PLAN.matcher(text);
        Matcher point = POINT.matcher(text);
        if (plan.matches()) {
            List<TapLevel> orphans = leaveLevelsBelow(indent);
            orphans.forEach(orphan -> levelAt(indent).adopt("", orphan));
            levelAt(indent).plan(Long.parseLong(plan.group(1)));
        } else if (point.matches()) {
            addPoint(point, indent);
        }
        sawTap |= plan.matches() || point.matches();
        return point.matches();
    }

    private void addPoint(Matcher point, int indent) {
        Limits.TESTS.check(++points, file);
        String description = Objects.requireNonNullElse(point.group(3), "");
        TestResults.Outcome outcome = point.group(1) == null ? TestResults.Outcome.PASSED : TestResults.Outcome.FAILED;
        Matcher directive = DIRECTIVE.matcher(description);
        if (directive.find()) {
            // Only TODO excuses a failure: harnesses fail a `not ok` that is marked SKIP.
            boolean toDo = directive.group().toLowerCase(Locale.ROOT).endsWith("todo");
            outcome = toDo || outcome == TestResults.Outcome.PASSED ? TestResults.Outcome.SKIPPED : outcome;
            description = description.substring(0, directive.start());
        }
        String name = TIMING.matcher(description).replaceFirst("").strip().replaceAll("\\\\([\\\\#])", "$1");
        List<TapLevel> subtests = leaveLevelsBelow(indent);
        levelAt(indent).point(name, outcome, subtests);
    }

    private List<TapLevel> leaveLevelsBelow(int indent) {
        List<TapLevel> left = new ArrayList<>();
        while (levels.element().indent() > indent) {
            left.add(levels.pop());
        }
        return left;
    }

    private TapLevel levelAt(int indent) {
        if (levels.element().indent() < indent) {
            levels.push(new TapLevel(indent));
        }
        return levels.element();
    }

    private void finish(Optional<String> problem) {
        levels.descendingIterator().forEachRemaining(level -> level.addTo(results));
        problem.ifPresent(text -> results.addProblem(file + ":" + lines.number(), text));
    }
}
