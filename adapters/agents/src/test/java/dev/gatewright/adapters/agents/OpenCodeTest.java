package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OpenCodeTest {
    private static final String PASS =
            "{`type`:`tool`,`tool`:`bash`,`state`:{`status`:`completed`,`input`:{`command`:`pytest`},`output`:`2 passed in 1s`,`metadata`:{`exit`:0}}}";
    private static final String EDIT =
            "{`type`:`tool`,`tool`:`edit`,`state`:{`status`:`completed`,`input`:{`filePath`:`/shop/a.py`}}}";
    private static final String STOP = "{`type`:`step-finish`,`reason`:`stop`}";

    private static Saved stream(String... parts) {
        StringBuilder events = new StringBuilder();
        for (String part : parts) {
            events.append("{`type`:`any`,`timestamp`:1798276711594,`sessionID`:`ses_1`,`part`:%s}\n".formatted(part));
        }
        return Saved.of("opencode", events.toString());
    }

    @Test
    void a_stream_has_exit_codes_and_the_edits_that_succeeded() {
        assertThat(stream(PASS, STOP).outcomes()).containsExactly("finished 0 failed exit 0");
        assertThat(stream(PASS.replace("`exit`:0", "`exit`:`0`"), STOP).outcomes())
                .containsExactly("finished 0 failed exit 0");
        assertThat(stream(PASS, EDIT, STOP).isStale()).isTrue();
        assertThat(stream(PASS, EDIT.replace("completed", "done"), STOP).isStale())
                .isTrue();
        assertThat(stream(PASS, EDIT.replace("completed", "error"), STOP).isStale())
                .isFalse();
    }

    @Test
    void a_stream_that_stops_between_steps_is_interrupted() {
        assertThat(stream(PASS, STOP).isInterrupted()).isFalse();
        assertThat(stream(PASS, STOP.replace("`stop`", "`tool-calls`")).isInterrupted())
                .isTrue();
    }

    @Test
    void an_export_has_the_same_parts() {
        String export = """
                {
                  `info`: {`directory`: `/shop`, `id`: `ses_1`},
                  `messages`: [{`info`: {`role`: `assistant`%s}, `parts`: [%s, %s, %s]}]
                }
                """;
        Saved saved = Saved.of("opencode", export.formatted("", PASS, EDIT, STOP));

        assertThat(saved.isStale()).isTrue();
        assertThat(saved.isInterrupted()).isFalse();
        assertThat(Saved.of("opencode", export.formatted(", `error`: {}", PASS, EDIT, STOP))
                        .isInterrupted())
                .isTrue();
    }
}
