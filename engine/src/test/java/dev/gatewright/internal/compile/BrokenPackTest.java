package dev.gatewright.internal.compile;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case makes one slip in a sound gate. */
class BrokenPackTest {
    private static final String GATE = """
            summary: Logs are not too long.
            applies_to: [pane_log]
            settings:
              most: {default: 10, min: 0}
            """;
    private static final String RULES = """
            declare Seen
                log : PaneLog
            end
            function String twice(String text) {
                return text + text;
            }
            rule "a log is short"
                @owns("PaneLog.bytes")
                @finding("too-long") @effect("block") @remedy("Trim it.")
                salience 1
            when
                Setting(name == "logs.most", $most : number)
                $log : PaneLog(bytes > $most)
            then
                insert(new Seen($log));
                findings.about(twice($log.session())).because("too long");
            end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        (bytes >           | (byts >                    | 13 | did you mean `bytes`?
        $log : PaneLog     | $log : PaneLgo             | 13 | did you mean `PaneLog`?
        > $most)           | > $mots)                   | 13 | did you mean `$most`?
        > $most)           | > $most                    | 14 | not valid DRL
        logs.most          | logs.mots                  | 12 | did you mean `logs.most`?
        name == "logs.most"| name != ""                 | 12 | this `Setting` is not named
        .session()         | .sesion()                  | 16 | did you mean `session`?
        .because(          | .becuase(                  | 16 | did you mean `because`?
        new Seen($log)     | new Seen($log, 2)          | 15 | `Seen` cannot be made from (PaneLog, int)
        ($log));           | ($log))                    | 15 | end each statement with `;`
        text + text        | text + txet                | 5  | `txet`
        ~ log : PaneLog~   | ~ log : PaneLgo~           | 2  | did you mean `PaneLog`?
        declare Seen       | declare Step               | 1  | `Step` is a fact type already
        declare Seen       | declare Seen @role(event)  | 1  | unknown annotation `@role`
        declare Seen       | global List out; declare Seen | 1 | nothing sets the global `out`
        declare Seen       | import gates.gone.Thing; declare Seen | 1 | Thing
        @owns(             | @own(                      | 8  | did you mean `@owns`?
        @effect("block")   | @effect("blok")            | 9  | did you mean `block`?
        @effect("block")   | @effect(block)             | 9  | needs one text in quotes
        @effect("block")   | @effect("a" + "b")         | 9  | needs one text in quotes
        @effect("block")   | @effect("note") @effect("block") | 9 | `@effect` is given twice
        @effect("block")   | ~~                         | 9  | has `@finding` but no `@effect`
        salience 1         | enabled false              | 10 | cannot have the attribute `enabled`
        salience 1         | date-expires "1-Jan-2020"  | 10 | cannot have the attribute `date-expires`
        salience 1         | agenda-group "never"       | 10 | cannot have the attribute `agenda-group`
        salience 1         | salience ($most)           | 10 | the salience is computed
        > $most)           | > $most) from entry-point "x" | 13 | no entry point or window
        findings.about(    | // findings.about(         | 9  | declares `too-long` and never gives it
        """)
    void a_slip_in_a_rule_file_is_refused_at_its_line(String sound, String slip, int line, String told) {
        assertThatThrownBy(() -> compile(GATE, RULES.replace(sound, slip)))
                .isInstanceOf(RulesException.class)
                .hasMessageStartingWith("logs/logs.drl:" + line + ": ")
                .hasMessageContaining(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        applies_to | aplies_to              | 2: unknown key `aplies_to`; did you mean `applies_to`?
        pane_log   | pane_logs              | 2: unknown fact type `pane_logs`; did you mean `pane_log`?
        pane_log   | ~~                     | 2: the gate applies to nothing
        default: 10| default: -1            | 4: `logs.most` is -1, out of range; give it 0 or more
        min: 0     | mni: 0                 | 4: unknown key `mni`; did you mean `min`?
        settings:  | mode: wran\\nsettings: | 3: `logs.mode` cannot be `wran`; did you mean `warn`?
        settings:  | format: 3\\nsettings:  | 3: the gate is in format 3, and this version reads format 1 or 2
        too long.  | too: long.             | 1: not valid YAML
        """)
    void a_slip_in_gate_yaml_is_refused_at_its_line(String sound, String slip, String told) {
        assertThatThrownBy(() -> compile(GATE.replace(sound, slip.replace("\\n", "\n")), RULES))
                .isInstanceOf(RulesException.class)
                .hasMessageStartingWith("logs/gate.yaml:" + told);
    }

    @Test
    void a_gate_with_no_finding_is_refused_because_it_would_allow_anything() {
        assertThatThrownBy(() -> compile(GATE, "// nothing yet"))
                .hasMessageContaining("no rule of the gate `logs` gives a finding");
    }

    @Test
    void a_finding_that_is_not_declared_is_refused() {
        String undeclared = "rule \"quiet\" when Rollback() then\nfindings.about(\"x\"); end";
        assertThatThrownBy(() -> compile(GATE, RULES + undeclared))
                .hasMessageStartingWith("logs/logs.drl:19: the rule gives a finding that it does not declare");
    }

    private static void compile(String gate, String rules) {
        PackCompiler.compile(new PackSource(List.of(
                new PackFile("logs/gate.yaml", "logs/gate.yaml", gate),
                new PackFile("logs/logs.drl", "logs/logs.drl", rules))));
    }
}
