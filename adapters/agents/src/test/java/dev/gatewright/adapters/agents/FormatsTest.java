package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunEnd;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Limits;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final List<Adapter> ADAPTERS = ClaudeSession.TRANSCRIPTS.adapters();

    /** Reads JSON that is written with backticks for quotes, by the one adapter that recognises it. */
    private static List<Fact> read(String format, String text) {
        Input input = Input.of("run", text.replace("`", "\"").replace("~~~", "```"));
        List<Adapter> found =
                ADAPTERS.stream().filter(adapter -> adapter.recognises(input)).toList();
        assertThat(found).extracting(Adapter::name).containsExactly(format);
        return found.get(0).read(input);
    }

    private static List<String> types(List<Fact> facts) {
        return facts.stream().map(fact -> fact.type().name()).toList();
    }

    @Test
    void an_ordinary_transcript_has_no_session_and_no_claim() {
        assertThat(types(
                        read("claude-code", new ClaudeSession().passes("pytest").text())))
                .containsExactly("suite_run", "workspace");
    }

    @Test
    void an_api_death_interrupts_the_session_until_it_goes_on() {
        ClaudeSession session = new ClaudeSession().line(Map.of("type", "assistant", "isApiErrorMessage", true));
        assertThat(((SessionEnd) session.read().facts().get(1)).outcome()).isEqualTo(Ending.INTERRUPTED);

        assertThat(types(session.edits("a.py").read().facts())).containsExactly("workspace");
    }

    @Test
    void a_result_that_says_success_may_still_be_an_error() {
        assertThat(types(read("claude-code", "{`type`:`result`,`subtype`:`success`,`is_error`:true}")))
                .containsExactly("session", "session_end", "workspace");
    }

    @Test
    void files_that_overlap_count_a_call_once() {
        Input input = Input.of("a", new ClaudeSession().fails("pytest").text());

        assertThat(ClaudeSession.runsIn(ADAPTERS.get(0).read(List.of(input, input))))
                .hasSize(1);
    }

    @Test
    void codex_commands_belong_where_they_started() {
        List<Fact> facts = read("codex", """
                {`type`:`thread.started`,`thread_id`:`c1`}
                {`type`:`item.started`,`item`:{`id`:`1`,`type`:`command_execution`,`command`:`/bin/zsh -lc 'pytest -q'`}}
                {`type`:`item.completed`,`item`:{`id`:`2`,`type`:`file_change`,`changes`:[{`path`:`/tmp/p/a.py`,`kind`:`update`}]}}
                {`type`:`item.completed`,`item`:{`id`:`1`,`type`:`command_execution`,`aggregated_output`:`2 passed`,`exit_code`:0}}
                {`type`:`item.completed`,`item`:{`id`:`3`,`type`:`command_execution`,`command`:`pytest`,`status`:`declined`}}
                {`type`:`turn.failed`,`error`:{`message`:`usage limit`}}
                """);

        assertThat(types(facts)).containsExactly("suite_run", "session", "session_end", "workspace");
        assertThat(ClaudeSession.runsIn(facts).get(0).passed()).isEqualTo(2);
        assertThat(ClaudeSession.isStale(facts)).isTrue();
    }

    @Test
    void a_stream_that_ends_in_a_tool_call_is_interrupted() {
        assertThat(types(read("codex", "{`type`:`turn.started`}"))).contains("session_end");
        assertThat(types(read("gemini", "{`type`:`tool_use`,`tool_id`:`1`}\n{`type`:`result`,`status`:`success`}")))
                .contains("session_end");
    }

    @Test
    void geminis_success_is_no_exit_code() {
        List<Fact> facts = read("gemini", """
                {`type`:`init`,`session_id`:`g1`}
                {`type`:`tool_use`,`tool_name`:`run_shell_command`,`tool_id`:`1`,`parameters`:{`command`:`npm test`}}
                {`type`:`tool_result`,`tool_id`:`1`,`status`:`success`,`output`:`something`}
                {`type`:`tool_use`,`tool_name`:`run_shell_command`,`tool_id`:`2`,`parameters`:{`command`:`pytest`,`dir_path`:`api`}}
                {`type`:`tool_result`,`tool_id`:`2`,`status`:`success`,`output`:`1 failed in 0.1s`}
                {`type`:`result`,`status`:`success`}
                """);

        assertThat(ClaudeSession.runsIn(facts))
                .extracting(SuiteRun::ended)
                .containsExactly(RunEnd.UNREAD, RunEnd.FINISHED);
        assertThat(ClaudeSession.runsIn(facts).get(1).failed()).isOne();
        assertThat(ClaudeSession.runsIn(facts).get(1).scope()).contains("in:api");
    }

    @Test
    void a_trajectory_runs_one_fence_a_message() {
        List<Fact> facts = read("mini-swe-agent", """
                {`info`:{`exit_status`:`LimitsExceeded`,`config`:{`environment`:{`cwd`:`/testbed`}}},`messages`:[
                {`role`:`assistant`,`content`:`~~~bash\\npytest\\n~~~\\n~~~bash\\nls\\n~~~`},{`role`:`user`,`content`:`one action, please`},
                {`role`:`assistant`,`content`:`~~~bash\\npytest /testbed/a.py\\n~~~`},
                {`role`:`user`,`content`:`<returncode>1</returncode><output_head>\\n..</output_head><elided_chars>\\n9 characters elided\\n</elided_chars><output_tail>\\n2 failed in 1s\\n</output_tail>`}]}
                """);

        assertThat(types(facts)).containsExactly("suite_run", "session", "session_end", "workspace");
        assertThat(ClaudeSession.runsIn(facts).get(0).failed()).isEqualTo(2);
        assertThat(ClaudeSession.runsIn(facts).get(0).scope()).contains("in:a.py");
    }

    @Test
    void a_result_whose_command_is_lost_is_refused() {
        assertThatThrownBy(() ->
                        read("mini-swe-agent", "{`messages`:[{`role`:`user`,`content`:`<returncode>1</returncode>`}]}"))
                .hasMessageStartingWith("run:1: this reply follows no command");
    }

    @Test
    void a_log_of_geminis_hooks_has_exit_codes() {
        String call =
                "{`hook_event_name`:`AfterTool`,`tool_name`:`run_shell_command`,`tool_input`:{`command`:`npm test`},`tool_response`:{`llmContent`:";
        List<Fact> facts = read(
                "hook-log",
                call + "`<untrusted_context>\\nOutput: no\\nExit Code: 3\\n</untrusted_context>`}}\n"
                        + call + "`Command was cancelled by user`}}\n"
                        + call + "`Output: fine`}}\n");

        assertThat(ClaudeSession.runsIn(facts)).extracting(SuiteRun::exitCode).containsExactly(3L, null, 0L);
    }

    @Test
    void a_log_of_codexs_hooks_has_summaries_and_patches() {
        List<Fact> facts = read("hook-log", """
                {`hook_event_name`:`PostToolUse`,`cwd`:`/shop`,`tool_name`:`Bash`,`tool_input`:{`command`:`pytest`},`tool_response`:`2 passed in 1s`}
                {`hook_event_name`:`PostToolUse`,`tool_name`:`apply_patch`,`tool_input`:{`command`:`*** Update File: a.py\\n`},`tool_response`:`Success`}
                """);

        assertThat(ClaudeSession.runsIn(facts).get(0).passed()).isEqualTo(2);
        assertThat(ClaudeSession.isStale(facts)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"type\":\"session\",\"session\":\"s\"}\n{\"type\":\"suite_run\",\"failed\":0}\n",
                "plain\ntext\n"
            })
    void no_adapter_takes_a_journal_or_another_file(String text) {
        Input other = Input.of("other", text);
        for (Adapter adapter : ADAPTERS) {
            assertThat(adapter.recognises(other)).isFalse();
            assertThatThrownBy(() -> adapter.read(other)).isInstanceOf(InputException.class);
        }
    }

    @Test
    void only_a_live_transcript_may_end_in_half_a_line() {
        String torn = new ClaudeSession().fails("pytest").text() + "{\"type\":\"assi";

        assertThat(ClaudeSession.runsIn(ClaudeSession.TRANSCRIPTS
                        .readLive(List.of(Input.of("t", torn)))
                        .facts()))
                .hasSize(1);
        assertThatThrownBy(() -> ADAPTERS.get(0).read(Input.of("t", torn)))
                .hasMessageStartingWith("t:3: not valid JSON");
        assertThatThrownBy(() -> ClaudeSession.TRANSCRIPTS.readLive(List.of(Input.of("t", torn + "\n{}\n"))))
                .hasMessageStartingWith("t:3: not valid JSON");
    }

    @Test
    void an_overlong_line_of_a_live_transcript_is_named() {
        String text = new ClaudeSession().fails("pytest").text() + "x".repeat(2 * (int) Limits.LINE_CHARACTERS.max());

        assertThatThrownBy(() -> ClaudeSession.TRANSCRIPTS.readLive(List.of(Input.of("t", text))))
                .hasMessageStartingWith("t:3: it passes the limit");
    }

    @Test
    void a_stop_with_the_id_of_the_turn_that_ends_starts_no_turn() {
        Input log = Input.of("log", """
                {"hook_event_name":"PostToolUse","turn_id":"t1","tool_name":"apply_patch","tool_input":{"command":"*** Update File: a.py"}}
                """);
        String stop = "{\"hook_event_name\":\"Stop\",\"turn_id\":\"t1\"}\n";

        assertThat(ClaudeSession.TRANSCRIPTS
                        .readLive(List.of(log, Input.of("stop", stop)))
                        .lastTurnEditedCode())
                .isTrue();
        assertThat(ClaudeSession.TRANSCRIPTS
                        .readLive(List.of(log, Input.of("stop", stop.replace("t1", "t2"))))
                        .lastTurnEditedCode())
                .isFalse();
    }
}
