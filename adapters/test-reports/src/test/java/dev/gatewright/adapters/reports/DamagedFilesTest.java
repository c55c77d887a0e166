package dev.gatewright.adapters.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gatewright.adapters.reports.builds.BuildErrors;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.adapters.reports.files.TapAdapter;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** TAP, compilers' output and globs of reports. */
class DamagedFilesTest {
    private static final String RED_TAP = """
            TAP version 14
            1..2
            ok 1 - tax # SKIP
                ok 1 - adds # time=1ms
                not ok 2 - totals
                1..2
            not ok 2 - cart
              ---
              type: 'suite'
              ...
            """;

    private static SuiteRun tap(String text) {
        return (SuiteRun) new TapAdapter().read(Input.of("a.tap", text)).get(0);
    }

    private static List<BuildError> errors(int exitCode, String output) {
        return BuildErrors.of(exitCode, Input.of("log", output), List.of());
    }

    private static void worksOrRefuses(Runnable reading) {
        Throwable thrown = catchThrowable(reading::run);
        if (thrown != null) {
            assertThat(thrown).isExactlyInstanceOf(InputException.class);
        }
    }

    @Test
    void red_tap_is_red_wherever_it_is_cut() {
        for (int end = RED_TAP.indexOf("ok 1"); end <= RED_TAP.length(); end++) {
            assertThat(tap(RED_TAP.substring(0, end)).failed())
                    .as("cut at %d", end)
                    .isPositive();
        }
    }

    @Test
    void plans_do_not_overflow_into_one_that_is_met() {
        String twoToThe64 = "1..576460752303423488\n".repeat(32);

        assertThat(tap(twoToThe64 + "1..1\nok 1").failed()).isOne();
    }

    @Test
    void a_huge_name_is_not_copied_into_each_subtest() {
        SuiteRun run = tap("  ok - a\n".repeat(100) + "  1..100\nok - " + "g".repeat(100_000) + "\n1..1");

        assertThat(run.passedTests()).hasSize(100).allMatch(id -> id.length() < 2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.ts(1,2): error TS1: a\u2028b", "A.java:1: error: a\u0085b"})
    void a_unicode_line_end_in_a_message_hides_no_error(String line) {
        assertThat(errors(0, line)).hasSize(1);
    }

    @Test
    void a_glob_that_no_file_can_match_is_refused(@TempDir Path folder) {
        assertThatThrownBy(() -> ReportWatch.start(folder, List.of("a\0.xml")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no file here can have that name");
        assertThatThrownBy(() -> ReportWatch.start(folder, List.of("*r".repeat(20))))
                .hasMessageContaining("more than 8 stars");
    }

    @Test
    void repeated_stars_match_what_one_does(@TempDir Path folder) throws IOException {
        ReportWatch watch = ReportWatch.start(folder, List.of("**/".repeat(10_000) + "*".repeat(10_000) + ".xml"));
        Path report =
                Files.writeString(Files.createDirectories(folder.resolve("a/b")).resolve("c.xml"), "");

        assertThat(watch.written()).containsExactly(report);
    }

    @Property(tries = 500, seed = "7")
    void damaged_tap_is_read_or_refused(@ForAll("taps") String text) {
        worksOrRefuses(() -> tap(text));
    }

    @Property(tries = 500, seed = "7")
    void a_failed_build_has_an_error_whatever_it_printed(@ForAll("buildLogs") String output) {
        assertThat(errors(1, output)).isNotEmpty();
    }

    @Property(tries = 500, seed = "7")
    void a_damaged_glob_is_used_or_refused(@ForAll("globs") String glob) {
        worksOrRefuses(() -> ReportWatch.start(Path.of("src/test"), List.of("./" + glob.replace("..", "."))));
    }

    @Provide
    Arbitrary<String> taps() {
        return Damage.of(List.of(RED_TAP, "1..2\nnot ok 1 # TODO later\nBail out! no database\n"));
    }

    @Provide
    Arbitrary<String> buildLogs() {
        return Damage.of(List.of(
                "a.ts(1,2): error TS1: x\na.ts:3:5 - error TS2: y\n[1:02:03 PM] Found 2 errors in 2 files.\n",
                "B.java:3: error: [Check] y: z\n[ERROR] /a/B.java:[3,4] x\n1 error\n"));
    }

    @Provide
    Arbitrary<String> globs() {
        return Damage.of(List.of("**/red/*.xml", "resources/{red,b}/[a-c]*o?.log"));
    }
}
