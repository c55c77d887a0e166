package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code cargo test}, which prints totals for each test binary. */
final class CargoReader extends SummaryReader {
    private static final Pattern RUNNING = Pattern.compile("running \\d++ tests?");
    private static final Pattern TEST = Pattern.compile("test (.+?)(?: - should panic)? \\.\\.\\. (ok|FAILED)");
    private static final Pattern FAILURE = Pattern.compile("---- (.+) stdout ----");
    private static final Pattern REFUSAL = Pattern.compile(
            "error: (?:no \\w++ target named|package ID specification|could not find `Cargo.toml`|manifest path|no library targets)");

    private boolean saidFailed;

    @Override
    void read(String line) {
        if (line.startsWith("test result: ")) {
            passed += count(line, "passed");
            failed += count(line, "failed");
            skipped += count(line, "ignored");
            saidFailed |= line.startsWith("test result: F");
            state = Summary.State.PASSED_SO_FAR;
        } else if (line.startsWith("test ")) {
            Matcher test = TEST.matcher(line);
            if (test.matches()) {
                (test.group(2).equals("ok") ? passedTests : failedTests).add(id(test));
                saidFailed |= test.group(2).equals("FAILED");
            }
        } else if (line.startsWith("---- ")) {
            Matcher failure = FAILURE.matcher(line);
            // With --show-output, tests that passed have this heading too.
            if (failure.matches() && !passedTests.contains(id(failure))) {
                failedTests.add(id(failure));
            }
        } else if (line.startsWith("running ") && RUNNING.matcher(line).matches()) {
            state = Summary.State.UNFINISHED;
        } else if (line.startsWith("error: could not compile `")) {
            unloaded = 1;
        } else if (line.startsWith("error: ")) {
            saidFailed |= line.matches("error: (?:(?:doc)?test failed, to rerun|\\d++ targets? failed).*");
            state = starts(REFUSAL, line) ? Summary.State.MISDIRECTED : state;
        }
    }

    @Override
    void settle(boolean whole) {
        counted = whole && state == Summary.State.PASSED_SO_FAR;
        failed = Math.max(failed, saidFailed ? 1 : 0);
    }

    /** A documentation test is named with its line, which any edit moves. */
    private static String id(Matcher test) {
        return test.group(1).replaceFirst(" \\(line \\d++\\)", "");
    }
}
