package dev.gatewright.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private static final String UNCHANGED = cycle("r1", "A") + cycle("r1", "B") + cycle("r1", "C");
    private static final String ROTATING = cycle("r1", "A") + cycle("r2", "B") + cycle("r3", "C");

    @TempDir
    Path folder;

    private static String cycle(String revision, String error) {
        return "{\"type\":\"build_cycle\",\"revision\":\"" + revision + "\",\"errors\":[{\"key\":\"" + error
                + "\"}]}\n";
    }

    private Cli.Result explain(String journal, String... arguments) {
        return Cli.in(folder).file("builds.jsonl", journal).run(arguments);
    }

    @Test
    void errors_do_not_rotate_over_unchanged_files_because_two_cycles_have_one_revision() {
        Cli.Result result = explain(UNCHANGED, "explain", "errors-rotating", "builds.jsonl");
        assertThat(result.exit()).isZero();
        assertThat(result.out())
                .startsWith("errors-rotating did not fire\n")
                .contains("├ nearest: build_cycle #2 (drive: \"default\", revision: \"r1\")  builds.jsonl:2\n")
                .endsWith(
                        "└ `filesDiffer(this, $build)` is false: this is build_cycle #2 (drive: \"default\", revision: \"r1\"),"
                                + " and $build is build_cycle #3 (drive: \"default\", revision: \"r1\")\n");
    }

    @Test
    void a_rotation_is_traced_to_each_of_its_lines() {
        assertThat(explain(ROTATING, "explain", "errors-rotating", "builds.jsonl")
                        .out())
                .startsWith("errors-rotating fired once\n\nsteer errors-rotating (default): ")
                .contains("│ by rule \"a streak as long as the window is a rotation\"  built-in:near-green/")
                .contains("builds.jsonl:1\n", "builds.jsonl:2\n", "builds.jsonl:3\n");
    }

    @Test
    void json_gives_the_same_tree_with_its_data() {
        Node json = explain(
                        ROTATING,
                        "explain",
                        "errors-remain",
                        "builds.jsonl",
                        "--format=json",
                        "--set=near-green.mode=warn")
                .json();
        Node finding = json.get("because").items().get(0);
        assertThat(json.get("fired").whole()).isOne();
        assertThat(finding.get("effect").text()).isEqualTo("block");
        assertThat(finding.get("counts_as").text()).isEqualTo("note");
        assertThat(finding.get("because").items())
                .extracting(node -> node.get("kind").text())
                .containsExactly("note", "fired");
    }

    @Test
    void the_journal_is_read_when_no_file_is_named() {
        Cli.Result result =
                Cli.in(folder).file(".gatewright/journal.jsonl", ROTATING).run("explain", "errors-remain");
        assertThat(result.out()).contains(".gatewright/journal.jsonl:3\n");
    }

    @Test
    void text_from_the_facts_cannot_move_the_cursor() {
        assertThat(explain(cycle("r1", "\\u001b[2J\\nforged"), "explain", "errors-remain", "builds.jsonl")
                        .out())
                .doesNotContain("\u001b", "\nforged");
    }

    @Test
    void an_unknown_name_is_an_error_with_the_nearest_one() {
        Cli.Result result = explain(ROTATING, "explain", "errors-rotateing", "builds.jsonl");
        assertThat(result.exit()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("did you mean `errors-rotating`?");
    }
}
