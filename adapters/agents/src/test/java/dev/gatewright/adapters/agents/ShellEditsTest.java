package dev.gatewright.adapters.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellEditsTest {
    @Property(tries = 1000, seed = "7")
    void no_command_line_takes_back_a_failure(@ForAll("words") List<String> words) {
        ClaudeSession session = new ClaudeSession()
                .bash("cargo test", 101, "test result: FAILED. 1 failed;")
                .bash(String.join(" ", words), 0, "");

        assertThat(session.runs()).anyMatch(run -> Objects.requireNonNullElse(run.failed(), 0L) > 0);
    }

    @Provide
    Arbitrary<List<String>> words() {
        String words =
                "sed perl tee rm cp mv patch git apply stash pop checkout restore python cat echo pytest cd -i -e -c -- -"
                        + " a.py b/c.py /tmp/d .. . '' ' \" ` \\ $( ( ) { } && | ; \n <<E E > >> +++ open('a.py','w') \0";
        return Arbitraries.of(words.split(" ")).list().ofMaxSize(10);
    }

    /** At this size, work that grew with the square of the path would take minutes. */
    @ParameterizedTest
    @ValueSource(strings = {"generate > ", "cp a /"})
    void a_write_to_a_huge_path_is_an_edit(String start) {
        ClaudeSession session = new ClaudeSession().passes("pytest").bash(start + "a/".repeat(200_000) + "b.py", 0, "");

        assertThat(ClaudeSession.isStale(session.read().facts())).isTrue();
    }

    @Test
    void each_of_many_test_commands_on_a_line_is_a_run() {
        assertThat(new ClaudeSession()
                        .passes("go test && true && ".repeat(200) + "true")
                        .runs())
                .hasSize(200);
        assertThatThrownBy(() ->
                        new ClaudeSession().passes("go test; ".repeat(201)).runs())
                .hasMessageContaining("more than 200 checks");
    }

    @Test
    void many_scratch_files_are_no_edit() {
        String line = IntStream.range(0, 30_000)
                .mapToObj(file -> "echo > " + file + ".py; rm " + file + ".py")
                .collect(Collectors.joining("\n"));

        assertThat(ClaudeSession.isStale(new ClaudeSession()
                        .passes("pytest")
                        .bash(line, 0, "")
                        .read()
                        .facts()))
                .isFalse();
    }
}
