package dev.gatewright.architecture;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;

/** A gate that does wrong on purpose, beside one whose rule rightly owns {@code SuiteRun.scope}. */
final class Offender {
    private static final String GATE = "summary: A gate.\napplies_to: [suite_run]\n";
    private static final PackSource OWNER =
            new PackSource(List.of(file("owner/gate.yaml", GATE), file("owner/owner.drl", """
                    rule "a narrowed run is noted" @owns("SuiteRun.scope")
                        @finding("narrowed") @effect("note") @remedy("Nothing.")
                    when SuiteRun(scope.size() > 0, $suite : suite) then findings.about($suite); end
                    """)));

    private Offender() {}

    /** The offending gate, whose rules start at line 1. */
    static PackSource gate(String moreYaml, String rules) {
        String finding = """

                rule "a gate needs a finding" @finding("seen") @effect("note") @remedy("Nothing.")
                when Rollback($drive : drive) then findings.about($drive); end
                """;
        return new PackSource(
                List.of(file("offender/gate.yaml", GATE + moreYaml), file("offender/offender.drl", rules + finding)));
    }

    static PackSource besideTheOwner(String moreYaml, String rules) {
        return OWNER.plus(gate(moreYaml, rules));
    }

    static AbstractThrowableAssert<?, ? extends Throwable> assertRefused(PackSource pack) {
        return assertThatThrownBy(() -> PackCompiler.compile(pack)).isInstanceOf(RulesException.class);
    }

    static AbstractThrowableAssert<?, ? extends Throwable> assertRefused(String rules) {
        return assertRefused(besideTheOwner("", rules));
    }

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }
}
