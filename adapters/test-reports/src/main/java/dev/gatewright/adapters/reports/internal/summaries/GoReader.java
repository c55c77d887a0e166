package dev.gatewright.adapters.reports.internal.summaries;

import dev.gatewright.text.Documents;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code go test}: plain, verbose or as JSON. It counts top-level tests, and only a verbose run shows those that pass. */
final class GoReader extends SummaryReader {
    private static final Pattern TEST = Pattern.compile("--- (PASS|FAIL|SKIP): ([^\\s/]++)");
    private static final Pattern PACKAGE =
            Pattern.compile("(ok|FAIL|\\?)\\s++(\\S++)\\s++(\\(cached\\)|[\\d.]++s|\\[[a-z ]++])(.*)");
    private static final Pattern REFUSAL = Pattern.compile(
            "(?:stat .*: directory not found|no Go files in |go: (?:cannot find main module|go.mod file not found|warning: .* matched no packages)"
                    + "|package \\S++ is not in (?:std|GOROOT)|pattern \\S++ (?:lstat|directory prefix)|flag provided but not defined)");

    private final boolean expected;
    /** The tests of the package whose closing line is still to come. */
    private final Set<String> passing = new LinkedHashSet<>();

    private final Set<String> failing = new LinkedHashSet<>();
    private boolean verbose;
    private boolean running;
    private boolean tested;
    private boolean refused;
    private boolean saidFail;

    GoReader(boolean expected) {
        this.expected = expected;
    }

    @Override
    void read(String line) {
        if (line.startsWith("=== RUN ")) {
            verbose = true;
            running = true;
        } else if (line.startsWith("--- ") || line.startsWith("    --- FAIL")) {
            readTest(line.strip());
        } else if (line.equals("FAIL")) {
            saidFail = expected || running || !packages.isEmpty();
        } else if (line.equals("PASS")) {
            running = false;
            tested |= expected && !passing.isEmpty();
        } else if (line.startsWith("ok") || line.startsWith("FAIL") || line.startsWith("?")) {
            readPackage(line);
        } else if (line.startsWith("{\"Time\":") && line.contains("\"Output\":")) {
            Documents.leadingRecords(line).stream()
                    .filter(event -> event.get("Output").isText())
                    .forEach(event -> read(event.get("Output").text().stripTrailing()));
        } else if (expected && !running && starts(REFUSAL, line)) {
            refused = true;
        }
    }

    private void readTest(String line) {
        Matcher test = TEST.matcher(line);
        if (test.lookingAt()) {
            switch (test.group(1)) {
                case "PASS" -> passing.add(test.group(2));
                case "FAIL" -> failing.add(test.group(2));
                default -> skipped++;
            }
        }
    }

    private void readPackage(String line) {
        Matcher result = PACKAGE.matcher(line);
        if (!result.matches()) {
            return;
        }
        String name = result.group(2);
        boolean fails = result.group(1).equals("FAIL");
        packages.merge(name, fails, Boolean::logicalOr);
        if (fails && result.group(3).startsWith("[")) {
            unloaded += refused ? 0 : 1;
        } else if (fails) {
            // A panic or a timeout fails the package and names no test.
            failed += Math.max(1, failing.size());
        }
        tested |= result.group(1).equals("ok") && !result.group(4).contains("no tests to run");
        passing.forEach(test -> passedTests.add(name + "." + test));
        if (fails) {
            failing.forEach(test -> failedTests.add(name + "." + test));
            failing.clear();
        }
        passing.clear();
        running = false;
    }

    @Override
    void settle(boolean whole) {
        failed = Math.max(failed, failedTests.size() + failing.size());
        if (saidFail && !refused && failed + unloaded == 0) {
            failed = 1;
        }
        passed = passedTests.size();
        counted = whole && verbose && !running && failing.isEmpty() && passing.isEmpty();
        if (running) {
            state = Summary.State.UNFINISHED;
        } else if (refused) {
            state = Summary.State.MISDIRECTED;
        } else if (tested || !packages.isEmpty()) {
            // The packages that were cut off may have had tests.
            state = tested || (!whole && packages.size() > 1) ? Summary.State.PASSED_SO_FAR : Summary.State.EMPTY;
        }
    }
}
