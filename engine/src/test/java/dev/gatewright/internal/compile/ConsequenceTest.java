package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Finding;
import dev.gatewright.facts.Rollback;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Java in a rule means what its writer expects. */
class ConsequenceTest {
    private static final String COMPARISONS = """
            function boolean isMain(String name) {
                return name == "main";
            }
            rule "compared" @finding("compared") @effect("note") @remedy("None.")
            when
                Rollback($drive : drive)
            then
                String copy = new StringBuilder($drive).toString();
                findings.about((copy == "main") + " " + (copy != "main") + " " + isMain(copy) + " " + (copy == "other"));
            end
            """;

    @Test
    void equal_texts_are_equal_in_a_consequence_and_in_a_function() {
        assertThat(subjects(2, COMPARISONS)).containsExactly("true false true false");
    }

    @Test
    void a_gate_of_format_1_keeps_the_comparison_of_java() {
        assertThat(subjects(1, COMPARISONS)).containsExactly("false true false false");
    }

    @Test
    void a_field_may_have_a_name_that_drools_takes_for_its_own() {
        assertThat(subjects(2, """
                        declare Point
                            x : int
                            n : int
                            bind : int
                        end
                        rule "made" when Rollback() then insert(new Point(1, 2, 4)); end
                        rule "told" @finding("told") @effect("note") @remedy("None.")
                        when
                            $point : Point(x == 1)
                        then
                            findings.about("sum " + ($point.x + $point.n + $point.bind));
                        end
                        """)).containsExactly("sum 7");
    }

    private static List<String> subjects(int format, String rules) {
        PackSource source = new PackSource(List.of(
                new PackFile(
                        "g/gate.yaml", "gate.yaml", "{format: " + format + ", summary: A., applies_to: [rollback]}"),
                new PackFile("g/g.drl", "g.drl", rules)));
        return new Setup()
                        .judgeWith(PackCompiler.compile(source).load(source))
                        .judge(List.of(Rollback.builder().drive("main").build()), null)
                        .findings()
                        .stream()
                        .map(Finding::subject)
                        .toList();
    }
}
