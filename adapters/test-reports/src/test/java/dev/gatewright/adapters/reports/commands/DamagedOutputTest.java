package dev.gatewright.adapters.reports.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.adapters.reports.Damage;
import dev.gatewright.facts.SuiteRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedOutputTest {
    private static final Path HERE = Path.of("");
    private static final Pattern SAYS_RED = Pattern.compile("FAIL|ERROR|not ok|✖|[1-9] (?:failed|error|exc)|Unhandled");

    /** From each log under {@code red/} to the command that prints it. */
    private static final Map<String, String> COMMANDS = new TreeMap<>(Map.ofEntries(
            Map.entry("pytest", "pytest"),
            Map.entry("pytest-error", "pytest"),
            Map.entry("unittest", "python -m unittest"),
            Map.entry("sympy", "bin/test"),
            Map.entry("go", "go test ./..."),
            Map.entry("cargo", "cargo test"),
            Map.entry("jest", "jest"),
            Map.entry("jest-unloaded", "jest"),
            Map.entry("vitest", "vitest"),
            Map.entry("vitest-unhandled", "vitest"),
            Map.entry("node", "node --test"),
            Map.entry("node-spec", "node --test"),
            Map.entry("maven", "mvn test"),
            Map.entry("gradle", "gradle test")));

    static Set<String> logs() {
        return COMMANDS.keySet();
    }

    private static String log(String name) {
        try (InputStream log = DamagedOutputTest.class.getResourceAsStream("/red/" + name + ".log")) {
            return new String(Objects.requireNonNull(log).readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The pipe hides the exit code, so that the output alone decides. */
    private static SuiteRun piped(String command, String output) {
        TestWatch watch = TestCommands.of(Map.of()).watch(List.of("sh", "-c", command + " | cat"), HERE, HERE);
        output.lines().forEach(watch::line);
        return watch.finish(0).build();
    }

    private static boolean isGreen(SuiteRun run) {
        return run.ran() && Objects.requireNonNullElse(run.failed(), 0L) == 0 && !Objects.equals(run.passed(), 0L);
    }

    @ParameterizedTest
    @MethodSource("logs")
    void no_cut_and_no_gap_makes_green_what_still_shows_a_failure(String name) {
        String whole = log(name);
        String command = Objects.requireNonNull(COMMANDS.get(name));
        List<String> lines = whole.lines().toList();
        List<String> damaged = new ArrayList<>();
        IntStream.range(0, whole.length()).forEach(end -> damaged.add(whole.substring(0, end)));
        for (int from = 0; from < lines.size(); from++) {
            for (int to = from + 1; to <= lines.size(); to++) {
                List<String> kept = new ArrayList<>(lines);
                kept.subList(from, to).clear();
                damaged.add(String.join("\n", kept));
            }
        }

        assertThat(piped(command, whole).failed()).isPositive();
        assertThat(damaged).filteredOn(SAYS_RED.asPredicate()).noneMatch(output -> isGreen(piped(command, output)));
    }

    /** In an output, ⏎ ends a line. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            cargo's totals end before the failures ¦ cargo test ¦ test result: FAILED. 1 passed
            a binary's totals are lost ¦ cargo test ¦ test a ... FAILED⏎test result: ok. 1 passed; 0 failed;
            Jest's count of files is filtered away ¦ jest ¦ FAIL a.test.js⏎Tests:  2 passed, 2 total
            Vitest's count of files is filtered away ¦ vitest ¦ ~ FAIL  a.test.js [ a.test.js ]⏎ Tests  2 passed (2)~
            Vitest's count of errors is cut off ¦ vitest ¦ ⎯ Unhandled Errors ⎯⏎ Tests  2 passed (2)
            node's count of timeouts is cut off ¦ node --test ¦ not ok 2 - slow⏎# pass 1⏎# fail 0
            pytest's totals end before the errors ¦ pytest ¦ ERROR a.py::t - OSError⏎1 passed
            SymPy's totals lose their second line ¦ bin/test ¦ _ a.py:test_b _⏎ tests finished: 9 passed,
            unittest's verdict loses its counts ¦ python -m unittest ¦ Ran 3 tests in 0.1s⏎FAILED
            a count is too long for a long ¦ pytest ¦ 99999999999999999999 failed, 2 passed in 0.1s
            """)
    void a_failure_outlives_the_damage(String damage, String command, String output) {
        assertThat(piped(command, output.replace('⏎', '\n')).failed())
                .as(damage)
                .isPositive();
    }

    @Test
    void many_runs_in_one_output_are_summed() {
        String output = IntStream.range(0, 50_000)
                .mapToObj(run -> "FAILED a.py::t" + run + "\n1 failed in 1s\n")
                .collect(Collectors.joining());

        assertThat(piped("pytest", output).failedTests()).hasSize(50_000);
    }

    @Test
    void what_follows_sympys_totals_is_not_added_to_them() {
        String output = "tests finished: 1 failed, in 1 seconds\n" + "2 passed elsewhere\n".repeat(100_000);

        assertThat(piped("bin/test", output).passed()).isNull();
    }

    @Property(tries = 1500, seed = "7")
    void any_output_gives_a_fact(@ForAll("damagedLogs") String output, @ForAll("commands") String command) {
        SuiteRun run = piped(command, output);

        assertThat(Objects.requireNonNullElse(run.failed(), 0L))
                .isGreaterThanOrEqualTo(
                        Objects.requireNonNullElse(run.failedTests(), List.of()).size());
    }

    @Provide
    Arbitrary<String> damagedLogs() {
        return Damage.of(logs().stream().map(DamagedOutputTest::log).toList());
    }

    /** An unknown command is read as every runner. */
    @Provide
    Arbitrary<String> commands() {
        return Arbitraries.of("./all.sh", "pytest", "python -m unittest", "go test", "gradle test");
    }
}
