package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Maven with Surefire or Failsafe, which print totals for each module. */
final class MavenReader extends SummaryReader {
    private static final Pattern TOTALS = Pattern.compile(
            "(?:\\[[A-Z]++] )?Tests run: (\\d++), Failures: (\\d++), Errors: (\\d++), Skipped: (\\d++)(?:, Flakes: \\d++)?");
    private static final Pattern FAILURE =
            Pattern.compile("(?:\\[ERROR] )?(?!Tests run)([^\\s\\[].*?)(?: --| ) Time elapsed.*<<< (?:FAILURE|ERROR)!");
    private static final Pattern OLD_NAME = Pattern.compile("(?<!\\w)(\\w++)\\(([\\w$]++\\.[\\w.$]++)\\)");
    private static final Pattern NOTHING = Pattern.compile("No tests (?:matching pattern|were executed)");
    private static final Pattern REFUSAL = Pattern.compile(
            "Unknown lifecycle phase|there is no POM in this directory|Could not find the selected project|POM file .* does not exist");

    private boolean totalled;
    private boolean succeeded;
    private boolean stopped;
    private boolean excused;

    @Override
    void read(String line) {
        if (line.contains("Tests run: ")) {
            readTotals(line);
        } else if (line.endsWith("!") && line.contains("<<< ")) {
            Matcher failure = FAILURE.matcher(line);
            // A class that fails as a whole is no test.
            if (failure.matches() && !failure.group(1).matches("(?:.*\\.)?[A-Z][\\w$]*+")) {
                failedTests.add(OLD_NAME.matcher(failure.group(1)).replaceFirst("$2.$1"));
            }
        } else if (line.equals("[INFO] Scanning for projects...")) {
            state = Summary.State.UNFINISHED;
        } else if (line.equals("[INFO] BUILD SUCCESS")) {
            succeeded = true;
        } else if (line.equals("[INFO] BUILD FAILURE")) {
            stopped = true;
        } else if (line.startsWith("[ERROR] ")) {
            stopped |= line.contains("[Help 1]")
                    || line.contains("Failed to execute goal")
                    || line.contains("mvn <args> -rf");
            if (NOTHING.matcher(line).find() || REFUSAL.matcher(line).find()) {
                state = NOTHING.matcher(line).find() ? Summary.State.EMPTY : Summary.State.MISDIRECTED;
                excused = true;
            }
        }
    }

    private void readTotals(String line) {
        Matcher totals = TOTALS.matcher(line);
        if (totals.matches()) {
            long failures = number(totals.group(2)) + number(totals.group(3));
            long skips = number(totals.group(4));
            passed += Math.max(0, number(totals.group(1)) - failures - skips);
            failed += failures;
            skipped += skips;
            totalled = true;
            state = state == Summary.State.SILENT ? Summary.State.PASSED_SO_FAR : state;
        }
    }

    @Override
    void settle(boolean whole) {
        counted = whole && (totalled || succeeded);
        if (excused) {
            state = passed > 0 ? Summary.State.MISDIRECTED : state;
        } else if (stopped && failed == 0 && failedTests.isEmpty()) {
            // Something other than a test stopped the build, so the count would be one too high.
            unloaded = 1;
            counted = false;
        } else if (succeeded) {
            state = Summary.State.PASSED;
        }
    }
}
