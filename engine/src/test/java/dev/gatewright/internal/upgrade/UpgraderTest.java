package dev.gatewright.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpgraderTest {
    private static final String GATE = "summary: Files are small.\napplies_to: [file]\n";
    private static final String RULES = """
            declare Large
                file : File
            end
            rule "a file is large"
                @owns("File.bytes")
                salience 10
            when $file : File(bytes > 9) then insert(new Large($file)); end
            rule "a large file blocks" @finding("large") @effect("block") @remedy("Split it.") salience 1
            when $large : Large()
            then findings.about($large.getFile().path()).because("$large.getFile() is {}", $large.getFile().path().isEmpty()); end
            """;
    private static final String CASES = """
            - name: large
              facts: [{type: file, path: a, bytes: 10}]
              expect: {decision: block, findings: [{code: large, effect: block, subject: a}]}
            """;

    @Test
    void it_drops_the_saliences_and_gives_fields_their_one_spelling() {
        PackSource upgraded = upgrade(RULES, CASES).source();
        assertThat(upgraded.file("size/gate.yaml").text()).isEqualTo("format: 2\n" + GATE);
        assertThat(upgraded.file("size/size.drl").text())
                .doesNotContain("salience")
                .contains("    @owns(\"File.bytes\")\nwhen")
                .contains(
                        "findings.about($large.file.path).because(\"$large.getFile() is {}\", $large.file.path.isEmpty());");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            format: 1~summary: A.     | format: 2~summary: A.
            '# Ours.~---~summary: A.' | '# Ours.~---~format: 2~summary: A.'
            {"summary": "A."}         | {"format": 2, "summary": "A."}
            {summary: A., format: 1}  | {summary: A., format: 2}
            """)
    void it_sets_the_format_however_the_file_is_written(String before, String after) {
        PackSource source = new PackSource(List.of(file("size/gate.yaml", before.replace('~', '\n'))));
        assertThat(Rewrite.of(source, "size").file("size/gate.yaml").text()).isEqualTo(after.replace('~', '\n'));
    }

    @Test
    void it_exports_what_other_gates_use_and_what_that_holds() {
        PackSource source = new PackSource(List.of(
                file("size/size.drl", "declare A b : B end\ndeclare B end\ndeclare C end"),
                file("user/user.drl", "import gates.size.A;")));
        assertThat(Rewrite.of(source, "size").file("size/size.drl").text())
                .isEqualTo("declare A @exported b : B end\ndeclare B @exported end\ndeclare C end");
    }

    @Test
    void a_marker_is_left_for_a_person_and_told_at_its_line_as_written() {
        assertThatThrownBy(() -> upgrade(RULES.replace("File(bytes > 9)", "File(bytes > 9)\nnot Large()"), CASES))
                .hasMessageStartingWith("size/size.drl:8: ")
                .hasMessageContaining("@otherwise");
    }

    @Test
    void a_change_that_no_case_names_is_refused_all_the_same() {
        assertThatThrownBy(() -> upgrade(RULES.replace("is {}", "is {large.file.path} {}"), CASES))
                .hasMessageStartingWith("size/cases.yaml:1: ")
                .hasMessageContainingAll("is {large.file.path} false", "would become", "is a false");
    }

    @Test
    void a_rule_that_no_case_fires_proves_nothing() {
        assertThatThrownBy(() -> upgrade(RULES + "rule \"idle\" when Step() then end", CASES))
                .hasMessageStartingWith("size/size.drl:11: no case fires the rule \"idle\"");
    }

    private static Pack upgrade(String rules, String cases) {
        Function<PackSource, Pack> compiler =
                source -> PackCompiler.compile(source).load(source);
        PackSource source = new PackSource(
                List.of(file("size/gate.yaml", GATE), file("size/size.drl", rules), file("size/cases.yaml", cases)));
        return Upgrader.upgrade(compiler.apply(source), "size", compiler);
    }

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }
}
