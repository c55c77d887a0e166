package dev.gatewright.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.project.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    private static final String RED = "{\"type\": \"suite_run\", \"exit_code\": 1}";
    private static final String WARN_ONLY = "settings:\n  shadowing:\n    mode: warn\n";

    @TempDir
    Path folder;

    @Test
    void it_is_found_from_a_folder_below_and_flags_win() {
        Cli.in(folder).file(Project.CONFIG, WARN_ONLY);
        Cli below = Cli.in(folder.resolve("src")).file("red.jsonl", RED);

        assertThat(below.run("check", "red.jsonl").exit()).isZero();
        assertThat(below.run("check", "red.jsonl", "--set", "shadowing.mode=enforce")
                        .exit())
                .isEqualTo(2);
        assertThat(below.run("check", "red.jsonl", "--no-config").exit()).isEqualTo(2);
    }

    @Test
    void the_search_ends_at_the_top_of_a_repository() {
        Cli.in(folder).file(Project.CONFIG, WARN_ONLY);
        Cli repository =
                Cli.in(folder.resolve("repository")).file(".git/HEAD", "").input(RED);

        assertThat(repository.run("check", "-").exit()).isEqualTo(2);
        assertThat(repository
                        .run("check", "-", "--config", "../" + Project.CONFIG)
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"config.yml", "Config.YML", "config.yaml.txt"})
    void a_config_under_nearly_its_name_is_not_passed_over(String name) {
        Cli cli = Cli.in(folder).file(".gatewright/" + name, WARN_ONLY).input(RED);

        assertThat(cli.run("check", "-").err())
                .startsWith("error: .gatewright/" + name)
                .contains("rename it to config.yaml");
        assertThat(cli.run("check", "-", "--no-config").exit()).isEqualTo(2);
        assertThat(cli.file(Project.CONFIG, WARN_ONLY).run("check", "-").exit()).isZero();
    }

    @Test
    void a_no_break_space_is_named() {
        Cli cli = Cli.in(folder).file(Project.CONFIG, "format:\u00a01\nrequire: pinning\n");

        assertThat(cli.run("check").err()).contains("replace its no-break spaces");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format: 2                        | this config is of format 2
            setings: {}                      | did you mean `settings`?
            settings: {near-green.windw: 4}  | did you mean `near-green.window`?
            settings: {near-green.window: a} | near-green.window
            require: [shadowin]              | did you mean `shadowing`?
            add_rules: gone                  | there is no folder `gone`
            commands: {make test: " "}       | make test
            workspace: {ignored: []}         | did you mean `ignore`?
            outputs: 3                       | give it a list
            settings: {near-green.window: 010} | drop its leading zero
            \u00a0\u00a0require: pinning     | indented with no-break spaces
            require: pin\033ning             | it holds a control character
            """)
    void a_fault_is_refused_at_its_own_line(String line, String message) {
        Cli.Result result = Cli.in(folder)
                .file(Project.CONFIG, "# Ours.\n" + line)
                .input(RED)
                .run("check", "-");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .startsWith("error: .gatewright/config.yaml:2: ")
                .contains(message);
    }
}
