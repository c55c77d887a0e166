package dev.gatewright.adapters.reports.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.BuildError;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildAdaptersTest {
    private static final List<Adapter> ADAPTERS =
            List.of(new SarifAdapter(), new EslintAdapter(), new TscAdapter(), new JavacAdapter());
    private static final String ESLINT =
            "[{'messages':[{'ruleId':'eq','severity':2,'line':3},{'severity':1}],'filePath':'a.js'}]";

    private static Input input(String text) {
        return Input.of("out", text.replace('\'', '"').replace("¶", "\r\n"));
    }

    private static List<BuildError> read(String text) {
        List<Adapter> takers = ADAPTERS.stream()
                .filter(adapter -> adapter.recognises(input(text)))
                .toList();
        assertThat(takers).hasSize(1);
        return ((BuildCycle) takers.get(0).read(input(text)).get(0)).errors();
    }

    private static String sarif(String run) {
        return "{'version':'2.1.0','runs':[{'tool':{'driver':{'rules':[{'id':'E','defaultConfiguration':{'level':'error'}},"
                + "{'id':'W','defaultConfiguration':{'level':'warning'}}]}}," + run + "}]}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            TS2322 | (app)/a.ts | (app)/a.ts(3,5):\u00A0error TS2322: Bad.¶  More.
            TS2322 | a.ts | ¶\u001B[96ma.ts\u001B[0m:3:5 - \u001B[91merror\u001B[0m TS2322: Bad.¶¶Found 1 error in a.ts:3
            TS2 | b.ts | a.ts(1,1): error TS1: Old.¶File change detected. Starting incremental compilation...¶b.ts(3,1): error TS2: New.
            incompatible types | C:/A.java | C:\\A.java:3: error: incompatible types: x¶A.java:4: warning: old¶1 error
            NullAway | /A.java | [WARNING] /B.java:[1,1] old¶[ERROR] /A.java:[3,9] [NullAway] null¶[ERROR] /A.java:[3,9] [NullAway] null
            """)
    void a_compiler_error_has_its_rule_file_and_line(String rule, String file, String output) {
        assertThat(read(output))
                .extracting(BuildError::rule, BuildError::file, BuildError::line)
                .containsExactly(tuple(rule, file, 3L));
    }

    @Test
    void a_linter_error_has_its_rule_file_and_line() {
        String result = "'results':[{'ruleIndex':0,'locations':[{'physicalLocation':"
                + "{'artifactLocation':{'uri':'file:///C:/a%20b+.c'},'region':{'startLine':3}}}]}]";

        assertThat(Stream.concat(read(ESLINT).stream(), read(sarif(result)).stream()))
                .extracting(BuildError::rule, BuildError::file, BuildError::line)
                .containsExactly(tuple("eq", "a.js", 3L), tuple("E", "C:/a b+.c", 3L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 | 'results':[]
            1 | 'results':null
            1 | 'results':[],'invocations':[{'executionSuccessful':false}]
            1 | 'results':[],'invocations':[{'toolExecutionNotifications':[{'level':'error'}]}]
            0 | 'results':[{'ruleId':'W'},{'ruleId':'E','level':'note'},{'ruleId':'E','kind':'pass'}]
            2 | 'results':[{'ruleId':'W','level':'error'},{'ruleId':'ungraded'}]
            1 | 'results':[{'ruleId':'E','baselineState':'absent'},{'ruleId':'E','baselineState':'unchanged'}]
            0 | 'results':[{'ruleId':'E','suppressions':[{'kind':'inSource'}]}]
            1 | 'results':[{'ruleId':'E','suppressions':[{'status':'underReview'}]}]
            1 | 'results':[{'ruleId':'W'}],'invocations':[{'ruleConfigurationOverrides':[{'descriptor':{'index':1},'configuration':{'level':'error'}}]}]
            """)
    void sarif_counts_standing_errors_and_crashes(int errors, String run) {
        assertThat(read(sarif(run))).hasSize(errors);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "[]", "{}", "{'version':'2.1.0','runs':[]}", "[{'filePath':'a.js'}]", "[{'filePath':", "done"
            })
    void a_file_that_shows_no_check_is_refused(String text) {
        for (Adapter adapter : ADAPTERS) {
            assertThatThrownBy(() -> adapter.read(input(text)))
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith("out:1: ");
        }
    }

    @Test
    void a_command_is_green_only_if_its_exit_code_and_all_that_it_wrote_are() {
        assertThat(BuildErrors.of(0, input(""), List.of())).isEmpty();
        assertThat(BuildErrors.of(0, input("¶> lint¶¶" + ESLINT), List.of()))
                .extracting(BuildError::rule)
                .containsExactly("eq");
        assertThat(List.of(
                        BuildErrors.of(127, input("tsc: not found"), List.of()),
                        BuildErrors.of(0, input("[INFO] BUILD FAILURE"), List.of()),
                        BuildErrors.of(0, input("[]"), List.of()),
                        BuildErrors.of(0, input(""), List.of(input(""))),
                        BuildErrors.of(0, input(""), List.of(input("[{'filePath':")))))
                .allSatisfy(
                        errors -> assertThat(errors).extracting(BuildError::key).containsExactly("tool-failed"));
    }
}
