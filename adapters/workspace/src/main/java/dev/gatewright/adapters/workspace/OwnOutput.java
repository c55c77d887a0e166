package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.regex.Pattern;

/** Logs, and verdicts or decision records that were saved into the project. Only files that git does not track are asked about. */
final class OwnOutput {
    private static final int END_BYTES = 400;
    private static final Pattern LOG = Pattern.compile("(?s)(?!(?:.*/)?(?:fixtures|testdata|resources|data)/).*\\.log");
    private static final Pattern SAVED = Pattern.compile("(?s).*\\.(?:sarif|jsonl?|xml|txt|out)");
    private static final Pattern RECORD =
            Pattern.compile("(?s)(?:.*/)?(?:\\d{8}T[\\d.]+Z-\\p{XDigit}+\\.jsonl|packs/\\p{XDigit}{64}\\.json)");
    private static final Pattern START = Pattern.compile(
            "\\A(?:\\{\"format\":\\d+,\"decision\":|<\\?xml.*\\s*<testsuites name=\"gatewright\""
                    + "|\\{\\s*\"\\$schema\"[^\\[]*\\[\\s*\\{\\s*\"tool\": \\{\\s*\"driver\": \\{\\s*\"name\": \"Gatewright\")");
    private static final Pattern END =
            Pattern.compile("(?m)^(?:(?:ALLOW|BLOCK|ESCALATE)  \\d+ facts? judged|gatewright: recorded )");

    private OwnOutput() {}

    static boolean is(String path, Entry entry) throws IOException {
        if (!entry.attributes().isRegularFile()) {
            return false;
        }
        if (LOG.matcher(path).matches() || RECORD.matcher(path).matches()) {
            return true;
        }
        if (!SAVED.matcher(entry.name()).matches()) {
            return false;
        }
        // The shell makes the file of `check > verdict.json` before the verdict is there.
        long size = entry.attributes().size();
        if (size == 0) {
            return true;
        }
        try (InputStream bytes = Files.newInputStream(entry.file())) {
            byte[] start = bytes.readNBytes(END_BYTES);
            bytes.skipNBytes(Math.max(0, size - 2 * END_BYTES));
            String end = new String(bytes.readNBytes(END_BYTES), UTF_8);
            return START.matcher(new String(start, UTF_8)).find()
                    || END.matcher(size > 2 * END_BYTES ? end : new String(start, UTF_8) + end)
                            .find();
        }
    }
}
