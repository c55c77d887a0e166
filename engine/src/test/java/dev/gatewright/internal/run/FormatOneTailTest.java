package dev.gatewright.internal.run;

import static dev.gatewright.internal.run.NetworkTest.codes;
import static dev.gatewright.internal.run.NetworkTest.finding;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Rollback;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormatOneTailTest {
    private static final String GATE = "summary: A gate.\napplies_to: [rollback]\n";
    private static final String CURRENT = """
            declare Seen @exported @about("A rollback.") end
            declare Mark @open @about("Another gate's say.") end
            rule "see" when Rollback() then insert(new Seen()); end
            """ + finding("seen", "Seen()") + finding("marked", "Seen() Mark()");
    private static final Fact ROLLBACK = Rollback.builder().drive("a").build();

    @Test
    void it_sees_the_facts_and_what_the_layers_concluded() {
        Pack pack = pack(CURRENT, finding("old", "Rollback() Seen()") + finding("unseen", "not Seen()"));
        assertThat(tail(pack)).containsExactlyInAnyOrder("old", "unseen");
        assertThat(layered(pack)).containsExactlyInAnyOrder("seen", "old");
    }

    @Test
    void it_holds_the_rules_that_format_1_feeds() {
        Pack pack = pack(CURRENT, inserting("new Mark()"));
        assertThat(tail(pack)).containsExactlyInAnyOrder("marked", "insert", "old");
        assertThat(layered(pack)).containsExactlyInAnyOrder("seen", "marked", "old");
    }

    @Test
    void it_holds_every_rule_if_format_1_feeds_one_in_a_way_that_the_order_misses() {
        Pack pack = pack(CURRENT, inserting("make()") + """
                function Object make() { java.util.function.Supplier<Mark> maker = Mark::new; return maker.get(); }
                """);
        assertThat(tail(pack)).hasSameSizeAs(pack.manifest().rules());
        assertThat(layered(pack)).contains("marked");
    }

    @Test
    void it_holds_every_rule_if_one_matches_what_is_no_conclusion() {
        Pack pack = pack(CURRENT + finding("text", "String()"), inserting("\"a text\""));
        assertThat(tail(pack)).hasSameSizeAs(pack.manifest().rules());
        assertThat(layered(pack)).contains("text");
    }

    private static String inserting(String object) {
        return "rule \"insert\" when Rollback() then insert(" + object + "); end\n" + finding("old", "Rollback()");
    }

    private static List<String> layered(Pack pack) {
        List<String> codes = codes(Network.inLayers(pack), ROLLBACK);
        assertThat(codes).isEqualTo(codes(new Network(pack), ROLLBACK));
        return codes;
    }

    private static List<String> tail(Pack pack) {
        return FormatOneTail.of(pack.manifest()).stream()
                .mapToObj(index -> pack.manifest().rules().get(index).name())
                .toList();
    }

    private static Pack pack(String current, String old) {
        PackSource source = new PackSource(List.of(
                new PackFile("current/gate.yaml", "gate.yaml", "format: 2\n" + GATE),
                new PackFile("current/rules.drl", "rules.drl", current),
                new PackFile("old/gate.yaml", "gate.yaml", GATE),
                new PackFile("old/rules.drl", "rules.drl", "import gates.current.*;\n" + old)));
        return PackCompiler.compile(source).load(source);
    }
}
