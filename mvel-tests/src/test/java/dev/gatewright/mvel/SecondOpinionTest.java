package dev.gatewright.mvel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseFile;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gatewright generates, patches, splits and reuses what Drools runs. None of that may change a verdict. */
class SecondOpinionTest {
    @TempDir
    Path classes;

    @Test
    void stockDroolsGivesEachCaseOfTheGatesTheSameVerdict() throws IOException {
        assertThat(disagreements(BuiltInPack.load(), UnaryOperator.identity())).isEmpty();
    }

    @Test
    void stockDroolsGivesEachCaseOfTheStopPackTheSameVerdict() throws IOException {
        assertThat(disagreements(BuiltInPack.loadSide("stop"), UnaryOperator.identity()))
                .isEmpty();
    }

    @Test
    void aConstraintThatDiffersIsNoticed() throws IOException {
        assertThat(disagreements(BuiltInPack.loadSide("stop"), drl -> drl.replace("passed == 0", "passed == 1")))
                .anyMatch(place -> place.endsWith("nor did one that passed no test"));
    }

    private List<String> disagreements(Pack pack, UnaryOperator<String> edit) throws IOException {
        StockDrools stock = StockDrools.build(pack, classes, edit);
        Network ours = Network.inParts(pack);
        List<Case> cases = CaseFile.read(pack);
        assertThat(cases).isNotEmpty();
        return cases.stream()
                .filter(one -> !verdict(one, ours).equals(verdict(one, stock.network())))
                .map(one -> one.place() + ": " + one.name())
                .toList();
    }

    private static String verdict(Case tested, Network network) {
        return tested.judge(network, new Observer() {}).toJson();
    }
}
