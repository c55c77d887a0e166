package dev.gatewright.cli.rules;

import dev.gatewright.RulePack;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The mixin that narrows a command to some gates. */
final class GateChoice {
    @Option(names = "--gate", paramLabel = "GATE", split = ",", description = "Only this gate. Default: all.")
    List<String> named = new ArrayList<>();

    boolean isAll() {
        return named.isEmpty();
    }

    /** In the pack's order. */
    List<String> among(RulePack pack) {
        List<String> known = pack.gates();
        for (String gate : named) {
            if (!known.contains(gate)) {
                throw new InputException(
                        "--gate",
                        "the pack has no gate " + Spelling.quote(gate),
                        Spelling.nearest(gate, known)
                                .map(nearest -> "did you mean `" + nearest + "`?")
                                .orElse("name its folder with --add-rules or --rules"));
            }
        }
        return isAll() ? known : known.stream().filter(named::contains).toList();
    }
}
