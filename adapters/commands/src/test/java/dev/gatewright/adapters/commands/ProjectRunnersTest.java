package dev.gatewright.adapters.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.RunEnd;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectRunnersTest {
    private static Runners with(String name, String text) {
        return Runners.builtIn().with(List.of(Input.of(name, text.replace('⏎', '\n'))));
    }

    private static CommandRun run(Runners runners, String line, String printed) {
        CommandOutput output =
                Commands.of(runners, Map.of()).parse(line, Folder.top("")).watch();
        output.line(printed);
        return output.finish(0).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            about: ours ¦ 1 ¦ `called` is missing
            called: [a]⏎optoins: {} ¦ 2 ¦ did you mean `options`
            called: [a]⏎kind: test ¦ 2 ¦ did you mean `tests`
            called: [a]⏎format: 2 ¦ 2 ¦ upgrade Gatewright
            called: [a]⏎prints_like: mocah ¦ 2 ¦ did you mean `mocha`
            called: [a]⏎options:⏎  valued: [-a -b] ¦ 3 ¦ is not one option
            called: [a]⏎output:⏎  failure: '(' ¦ 3 ¦ is no regular expression
            called: [a]⏎output:⏎  failed_test: 'not ok (.*)' ¦ 3 ¦ has no group `name`
            called: [a]⏎output:⏎  summary: done ¦ 3 ¦ no `counts`
            called: [a]⏎counts:⏎  passed: 'ok' ¦ 3 ¦ has no group
            called: [a]⏎output:⏎  failure:⏎    - fine⏎    - '(a+)+b' ¦ 5 ¦ is too slow
            called: [a]⏎output:⏎  failure: '.*a.*a.*a.*b' ¦ 3 ¦ is too slow
            called: [a]⏎goal: '(\\w+ ?)*x' ¦ 2 ¦ is too slow
            """)
    void a_fault_is_refused_at_its_line(String text, int line, String problem) {
        assertThatThrownBy(() -> with("ours.yaml", text))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("ours.yaml:" + line + ":", problem);
    }

    @Test
    void a_pattern_that_is_slow_only_on_some_lines_is_refused_when_one_comes() {
        Runners runners = with("ours.yaml", "called: [ours]⏎output:⏎  failure: '[#]*[#]*[#]*[#]*[!]'");

        assertThatThrownBy(() -> run(runners, "ours", "#".repeat(1000)))
                .hasMessageContainingAll("ours.yaml:3:", "too slow");
    }

    @Test
    void a_file_with_a_known_name_adds_to_that_runner_unless_it_replaces_it() {
        String line = "pytest --browser-profile ci";
        assertThat(run(Runners.builtIn(), line, "").scope()).contains("in:ci");

        CommandRun corrected =
                run(with("pytest.yaml", "options: {valued: [--browser-profile]}"), line, "1 passed in 0.1s");
        assertThat(corrected.scope()).containsExactly("runner:pytest", "in:.");
        assertThat(corrected.end()).isEqualTo(RunEnd.FINISHED);

        assertThat(run(with("pytest.yaml", "{replace: true, called: [pytest]}"), line, "1 passed in 0.1s")
                        .end())
                .isEqualTo(RunEnd.UNREAD);
    }

    @Test
    void a_quiet_script_is_judged_by_its_exit_code() {
        Runners runners = with("verify.yaml", "{called: [verify.sh], options: {quiet: true}}");

        assertThat(run(runners, "./verify.sh", "fine").end()).isEqualTo(RunEnd.FINISHED);
        assertThat(run(runners, "./verify.sh | tail", "fine").hasOutcome()).isFalse();
    }
}
