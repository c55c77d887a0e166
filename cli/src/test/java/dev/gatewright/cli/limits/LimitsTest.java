package dev.gatewright.cli.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.Gates;
import dev.gatewright.cli.Cli;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each input here holds a pass, so a limit that let it through would show as `allow`. */
class LimitsTest {
    private static final String PASS = "{\"type\": \"suite_run\", \"exit_code\": 0, \"passed\": 1";
    private static final String CASE = "<testcase name='a'/>";
    private static final String MEBI = "a".repeat(1 << 20);

    @TempDir
    Path folder;

    @Test
    void the_manual_states_each_limit() throws IOException {
        assertThat(Files.readAllLines(Path.of("../docs/limits.md")))
                .filteredOn(line -> line.matches("\\| [\\d,]+ \\|.*"))
                .map(row -> row.substring(0, row.indexOf('|', row.indexOf('|', 1) + 1)))
                .containsExactlyElementsOf(Stream.of(Limits.values())
                        .map(limit -> String.format(Locale.ROOT, "| %,d | %s ", limit.max(), limit.unit()))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void an_input_past_a_limit_is_refused_by_its_name(Limits limit) throws IOException {
        assertRefused(check(limit, (int) limit.max() + 1), limit);
    }

    @ParameterizedTest
    @EnumSource(names = {"LINE_CHARACTERS", "YAML_CHARACTERS", "NUMBER_DIGITS", "NESTING"})
    void an_input_at_a_limit_is_judged(Limits limit) throws IOException {
        assertAllowed(check(limit, (int) limit.max()));
    }

    /** Checks an input that has this much of what the limit counts. Those given in mebibytes round up. */
    private Cli.Result check(Limits limit, int amount) throws IOException {
        int mebis = (amount >> 20) + 1;
        return switch (limit) {
            case INPUT_BYTES -> checkSparseJournal(amount);
            case LINE_CHARACTERS -> check(passWith('"' + "a".repeat(amount) + '"'));
            case TEXT_CHARACTERS, YAML_CHARACTERS -> checkWithConfig(amount);
            case XML_CHARACTERS -> check(gzip("<testsuite>" + CASE + "<!--", MEBI, mebis, "--></testsuite>"));
            case NUMBER_DIGITS -> check(passWith("1".repeat(amount)));
            case VALUES -> check(passWith("[" + "1,".repeat(amount) + "1]"));
            case RECORD_CHARACTERS -> check(gzip(PASS + ", \"meta\": {\"a\": [", '"' + MEBI + "\",", mebis, "1]}}"));
            case NESTING -> check(passWith("[".repeat(amount - 2) + "1" + "]".repeat(amount - 2)));
            case TESTS -> check("<testsuite>" + CASE.repeat(amount) + "</testsuite>");
            case TEST_ID_CHARACTERS -> check("<testsuite name='" + MEBI + "'>" + CASE.repeat(mebis) + "</testsuite>");
            case FACTS -> check((PASS + "}\n").repeat(amount));
        };
    }

    @Test
    void a_small_file_cannot_decompress_past_the_limit() throws IOException {
        try (InputStream bytes = Input.of("bomb", gzip("a", MEBI, 1024, "")).bytes()) {
            assertThatThrownBy(() -> bytes.transferTo(OutputStream.nullOutputStream()))
                    .hasMessageContainingAll("bomb: ", Limits.INPUT_BYTES.unit());
        }
    }

    @Test
    void the_facts_of_a_large_report_are_still_known_for_a_journal() throws IOException {
        String report = "<testsuite>" + CASE.repeat(100_000) + "</testsuite>";
        assertAllowed(check(Cli.in(folder).input(report).run("facts", "-").out()));
    }

    @Test
    void scopes_are_counted_for_each_suite_and_without_order() throws IOException {
        int most = 2_000;
        String reordered = PASS + ", \"suite\": \"unit\", \"scope\": [\"0\", \"all\", \"0\"]}\n";
        assertAllowed(check(passesWithScopes("unit", most) + reordered + passesWithScopes("other", 1)));

        Cli.Result past = check(passesWithScopes("unit", most + 1));
        assertThat(past.err()).contains("suite `unit`: it passes the limit of 2000 distinct scopes of one suite");
        assertThat(past.out()).doesNotContainIgnoringCase("allow");
    }

    @Test
    void the_java_api_has_the_same_limit_on_facts() {
        SuiteRun pass = SuiteRun.builder().exitCode(0).build();
        try (Gates gates = Gates.builtIn()) {
            assertThatThrownBy(() -> gates.judge(Collections.nCopies((int) Limits.FACTS.max() + 1, pass)))
                    .hasMessageContaining(Limits.FACTS.unit());
        }
    }

    @Test
    void xml_has_the_same_limit_on_nesting() throws IOException {
        int most = (int) Limits.NESTING.max();
        assertAllowed(check(reportOfDepth(most)));
        assertRefused(check(reportOfDepth(most + 1)), Limits.NESTING);
    }

    @Test
    void the_output_in_a_report_may_be_longer_than_a_tag() throws IOException {
        String start = "<testsuite>" + CASE + "<system-out>";
        assertAllowed(check(gzip(start, MEBI, 9, "</system-out></testsuite>")));
        assertAllowed(check(gzip(start + "<![CDATA[", MEBI, 9, "]]></system-out></testsuite>")));
    }

    @Test
    void a_last_line_that_never_ends_is_refused_and_left_alone() throws IOException {
        Path journal = Files.writeString(folder.resolve("journal"), PASS + "}\n{\"a\": \"" + MEBI.repeat(33));
        long size = Files.size(journal);

        assertRefused(Cli.in(folder).run("check", "journal"), Limits.LINE_CHARACTERS);
        assertRefused(Cli.in(folder).input(PASS + "}").run("record", "--journal", "journal"), Limits.LINE_CHARACTERS);
        assertThat(journal).hasSize(size);
    }

    private static String passWith(String json) {
        return PASS + ", \"meta\": {\"a\": " + json + "}}\n";
    }

    private static String passesWithScopes(String suite, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> PASS + ", \"suite\": \"" + suite + "\", \"scope\": [\"all\", \"" + n + "\"]}\n")
                .collect(joining());
    }

    private static String reportOfDepth(int depth) {
        return "<testsuite>".repeat(depth - 1) + CASE + "</testsuite>".repeat(depth - 1);
    }

    /** Gzip files may be joined, so the repeated part is compressed only once. */
    private static byte[] gzip(String start, String repeated, int times, String end) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(gzip(start));
        Collections.nCopies(times, gzip(repeated)).forEach(file::writeBytes);
        file.write(gzip(end));
        return file.toByteArray();
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private Cli.Result checkSparseJournal(long bytes) throws IOException {
        Path journal = Files.writeString(folder.resolve("input"), PASS + "}\n");
        try (RandomAccessFile file = new RandomAccessFile(journal.toFile(), "rw")) {
            file.setLength(bytes);
        }
        return Cli.in(folder).run("check", "input");
    }

    private Cli.Result checkWithConfig(int characters) {
        String start = "format: 1\n";
        return Cli.in(folder)
                .file("config.yaml", start + "\n".repeat(characters - start.length()))
                .input(PASS + "}")
                .run("check", "--config", "config.yaml", "-");
    }

    private Cli.Result check(String text) throws IOException {
        return check(text.getBytes(UTF_8));
    }

    private Cli.Result check(byte[] bytes) throws IOException {
        Files.write(folder.resolve("input"), bytes);
        return Cli.in(folder).run("check", "input");
    }

    private static void assertAllowed(Cli.Result result) {
        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
    }

    private static void assertRefused(Cli.Result result, Limits limit) {
        assertThat(result.err()).hasLineCount(1).contains("the limit of " + limit.max() + " " + limit.unit() + "; ");
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isOne();
    }
}
