package dev.gatewright.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.internal.text.Json;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One text, in every place where a user can write, through every command that shows it. */
class HostileTextTest {
    private static final String HOSTILE = "x\033[2J\u009b2J\u0007\u007f\u202e\r\n::error::forged\n<img src=x>";
    private static final String QUOTED = "\"x\\e[2J\\x9b2J\\a\\x7f\\u202e\\r\\n::error::forged\\n<img src=x>\"";
    private static final String GATE = """
            summary: TEXT
            applies_to: [suite_run]
            settings:
              label: {default: TEXT, about: TEXT}
            owns:
              SuiteRun.revision: TEXT
            """;
    private static final String RULES = """
            // MARKS
            rule "a run is seen MARKS"
                @finding("seen") @effect("block") @remedy("None MARKS")
            when
                SuiteRun($suite : suite, $revision : revision, $seq : seq)
            then
                findings.about($suite).because("at {}", $revision).citing($seq);
            end
            """;
    private static final String CASES = """
            - name: TEXT
              facts: [{type: suite_run, suite: TEXT, revision: TEXT, exit_code: 0}]
              expect: {decision: allow}
            """;

    @TempDir
    Path folder;

    private Cli project() {
        Map<String, ?> run =
                Map.of("type", "suite_run", "suite", HOSTILE, "revision", HOSTILE, "ref", HOSTILE, "exit_code", 1);
        Map<String, ?> waiver =
                Map.of("type", "waiver", "code", "seen", "subject", HOSTILE, "by", HOSTILE, "reason", HOSTILE);
        return Cli.in(folder)
                .file("gates/g/gate.yaml", GATE.replace("TEXT", QUOTED))
                .file("gates/g/g.drl", RULES.replace("MARKS", "\033[2J\u009b\u202e<img src=x>"))
                .file("gates/g/cases.yaml", CASES.replace("TEXT", QUOTED))
                .file("red.jsonl", Json.write(run))
                .file("waived.jsonl", Json.write(run) + "\n" + Json.write(waiver))
                .file("bad.jsonl", Json.write(Map.of("type", HOSTILE)));
    }

    @Test
    void json_still_holds_the_text_itself() {
        assertThat(project().run("facts", "red.jsonl").json().get("suite").text())
                .isEqualTo(HOSTILE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check red.jsonl",
                "check --each red.jsonl waived.jsonl bad.jsonl",
                "check --each red.jsonl waived.jsonl bad.jsonl --format json",
                "check --each red.jsonl waived.jsonl bad.jsonl --format github",
                "check --each red.jsonl waived.jsonl bad.jsonl --format junit",
                "check --each red.jsonl waived.jsonl bad.jsonl --format sarif",
                "check --each red.jsonl waived.jsonl bad.jsonl --format markdown",
                "check waived.jsonl",
                "check bad.jsonl",
                "facts red.jsonl",
                "explain seen red.jsonl",
                "explain seen red.jsonl --format json",
                "check red.jsonl --format json",
                "rules list",
                "rules list --format json",
                "rules list --format markdown",
                "rules list --format html",
                "rules test",
                "rules test --format junit"
            })
    void it_moves_no_cursor_and_forges_no_line(String command) {
        Cli.Result result = project().run((command + " --rules gates").split(" "));
        String shown = result.out() + result.err();

        assertThat(shown).contains("forged").doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n\\t]]");
        if (command.matches(".*(html|junit)")) {
            assertThat(shown).doesNotContain("<img");
        } else if (command.endsWith("markdown")) {
            assertThat(Rendered.html(shown)).doesNotContain("<img");
        } else {
            assertThat(shown.lines().map(String::strip)).noneMatch(line -> line.startsWith("::error::forged"));
        }
    }
}
