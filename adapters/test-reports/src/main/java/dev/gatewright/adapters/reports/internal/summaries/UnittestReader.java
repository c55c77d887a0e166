package dev.gatewright.adapters.reports.internal.summaries;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's unittest, and Django's runner, which is built on it. */
final class UnittestReader extends SummaryReader {
    private static final Pattern RAN = Pattern.compile("Ran (\\d++) tests? in [\\d.]++s");
    private static final Pattern VERDICT =
            Pattern.compile("(OK|FAILED|NO TESTS RAN)(?: \\(([a-z ]++=\\d[a-z =\\d,]*+)\\))?");
    private static final Pattern TALLY = Pattern.compile("([a-z][a-z ]*+)=(\\d++)");
    private static final Pattern TROUBLE =
            Pattern.compile("(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\\S++) \\(([\\w.]++)\\)");
    private static final Pattern PASS = Pattern.compile("(\\w++) \\(([\\w.]++)\\) \\.\\.\\. ok");
    private static final Pattern NOT_FOUND =
            Pattern.compile("(?:ModuleNotFoundError: No module named|AttributeError: .* has no attribute) '([^']++)'");
    private static final Pattern FIXTURE = Pattern.compile("(?:setUp|tearDown)(?:Class|Module)");

    private final boolean expected;
    private long ran = -1;
    private long troubles;
    private long fixtures;

    /** The name that the loader failed on, while its traceback is being read. */
    private String loading = "";

    UnittestReader(boolean expected) {
        this.expected = expected;
    }

    @Override
    void read(String line) {
        if (line.startsWith("Ran ")) {
            Matcher count = RAN.matcher(line);
            ran = count.matches() ? number(count.group(1)) : ran;
            state = ran < 0 ? state : Summary.State.UNFINISHED;
        } else if (line.endsWith(" ... ok")) {
            Matcher pass = PASS.matcher(line);
            if (pass.matches()) {
                passedTests.add(id(pass));
            }
        } else if (line.startsWith("ImportError: Start directory is not importable")) {
            state = Summary.State.MISDIRECTED;
        } else if (!line.startsWith(" ")) {
            readTrouble(line);
            readVerdict(line);
        }
    }

    private void readTrouble(String line) {
        Matcher trouble = TROUBLE.matcher(line);
        if (trouble.lookingAt()) {
            troubles++;
            loading = trouble.group(2).startsWith("unittest.loader.") ? trouble.group(1) : "";
            if (!loading.isEmpty()) {
                unloaded++;
            } else if (FIXTURE.matcher(trouble.group(1)).matches()) {
                fixtures++;
            } else {
                failedTests.add(id(trouble));
            }
        } else if (!loading.isEmpty()) {
            Matcher missing = NOT_FOUND.matcher(line);
            // What is missing is the label itself, and not something that its module imports.
            if (missing.lookingAt() && ("." + missing.group(1)).endsWith("." + loading)) {
                unknownTargets.add(loading);
                unloaded--;
                loading = "";
            }
        }
    }

    private void readVerdict(String line) {
        Matcher verdict = VERDICT.matcher(line);
        if (!verdict.matches() || (ran < 0 && verdict.group(2) == null && !(expected && line.equals("OK")))) {
            return;
        }
        long reported = 0;
        long skips = 0;
        for (Matcher tally = TALLY.matcher(line); tally.find(); ) {
            boolean skip = tally.group(1).equals("skipped") || tally.group(1).equals("expected failures");
            skips += skip ? number(tally.group(2)) : 0;
            reported += skip ? 0 : number(tally.group(2));
        }
        reported = Math.max(reported, verdict.group(1).equals("FAILED") ? 1 : 0);
        // Each failed subtest is reported, though its test ran once.
        long failures = troubles >= reported
                ? Math.min(reported, failedTests.size() + fixtures)
                : Math.min(reported - unloaded - unknownTargets.size(), ran < 1 ? reported : ran);
        if (reported == 0) {
            unloaded = 0;
            unknownTargets.clear();
        }
        total(Math.max(0, ran - failures - skips - unloaded - unknownTargets.size()), failures, skips);
        counted = ran >= 0;
        state = unknownTargets.isEmpty() ? Summary.State.PASSED : Summary.State.MISDIRECTED;
        // Without the count before it, "OK" may be a test's own line.
        closed = counted || reported > 0;
    }

    /** Python 3.11 began to repeat the method's name inside the parentheses. */
    private static String id(Matcher test) {
        return test.group(2).endsWith("." + test.group(1)) ? test.group(2) : test.group(2) + "." + test.group(1);
    }
}
