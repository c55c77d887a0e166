package dev.gatewright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.input.FactReader;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTypesTest {
    private static final String RULES = """
            declare Scan
                @input @about("A scan of one image.")
                image : String @key
                issues : int
                score : Double
                signed : boolean = true
                at : Instant @optional
                tags : List @optional
                path : String @optional
                tool : String = "trivy"
            end
            declare Alert
                @input
                text : String
            end
            rule "a scan is shown"
                @owns("Scan.issues, Scan.score, Scan.signed, Scan.at, Scan.tags, Scan.tool")
                @finding("scanned") @effect("block") @remedy("None.")
            when
                $scan : Scan(issues > 0)
            then
                findings.about($scan.getImage()).with("score", $scan.getScore()).with("signed", $scan.getSigned())
                    .with("at", $scan.getAt()).with("tags", $scan.getTags()).with("path", $scan.getPath())
                    .with("tool", $scan.getTool()).citing($scan);
            end
            rule "an alert after a scan is shown"
                @finding("alerted") @effect("note") @remedy("None.")
            when
                Scan($image : image, $seq : seq)
                $alert : Alert(seq > $seq)
            then
                findings.about($image).because("{}", $alert);
            end
            """;

    @TempDir
    static Path folder;

    private static Gates gates;

    @BeforeAll
    static void load() throws IOException {
        load("good", RULES).close();
        // From the cache, so that the types have been through the manifest.
        gates = load("good", RULES);
    }

    private static Gates load(String name, String rules) throws IOException {
        Path gate = Files.createDirectories(folder.resolve(name).resolve("scans"));
        Files.writeString(gate.resolve("gate.yaml"), "summary: Scans.\napplies_to: [scan]\n");
        Files.writeString(gate.resolve("scans.drl"), rules);
        return Gates.builder().rules(gate).cache(folder.resolve("cache")).build();
    }

    private static List<Fact> read(String... lines) {
        FactReader reader = new FactReader(gates.factTypes());
        List<Fact> facts = new ArrayList<>();
        for (String line : lines) {
            facts.add(reader.read(Documents.json("in.jsonl", facts.size() + 1, line.replace('\'', '"'))));
        }
        return facts;
    }

    private static Finding only(List<Fact> facts) {
        List<Finding> findings = gates.judge(facts).findings();
        assertThat(findings).hasSize(1);
        return findings.get(0);
    }

    @Test
    void every_kind_of_field_reaches_the_rule() {
        Finding finding = only(read("{'type':'scan','image':'web','issues':2,'score':7,'signed':false,"
                + "'at':'2026-01-01T01:00:00+01:00','tags':['a'],'path':'a/../b','tool':'grype'}"));
        assertThat(finding.data())
                .isEqualTo(Map.of(
                        "score",
                        7.0,
                        "signed",
                        false,
                        "at",
                        "2026-01-01T00:00:00Z",
                        "tags",
                        List.of("a"),
                        "path",
                        "b",
                        "tool",
                        "grype"));
    }

    @Test
    void a_field_that_is_left_out_is_null_or_its_default() {
        assertThat(only(read("{'type':'scan','image':'web','issues':2}")).data())
                .containsEntry("score", null)
                .containsEntry("tags", null)
                .containsEntry("signed", true)
                .containsEntry("tool", "trivy");
    }

    @Test
    void a_later_state_replaces_the_earlier_one_of_its_key() {
        Finding finding = only(read(
                "{'type':'scan','image':'web','issues':2}",
                "{'type':'scan','image':'db','issues':1,'ref':'db.json'}",
                "{'type':'scan','image':'web','issues':0}"));
        assertThat(finding.subject()).isEqualTo("db");
        assertThat(finding.evidence()).singleElement().satisfies(cited -> {
            assertThat(cited.source()).isEqualTo("in.jsonl:2");
            assertThat(cited.ref()).isEqualTo("db.json");
        });
    }

    @Test
    void equal_events_accumulate_and_are_cited_as_matched_without_showing_their_fields() {
        String alert = "{'type':'alert','text':'secret'}";
        List<Finding> findings = gates.judge(read("{'type':'scan','image':'web','issues':0}", alert, alert))
                .findings();
        assertThat(findings)
                .extracting(finding ->
                        finding.evidence().stream().map(Fact::seq).sorted().toList())
                .containsExactly(List.of(1L, 2L), List.of(1L, 3L));
        assertThat(findings).extracting(Finding::message).containsOnly("alert");
    }

    @Test
    void its_key_names_a_subject_that_can_be_judged_alone_and_waived() {
        List<Fact> facts = read(
                "{'type':'scan','image':'web','issues':2}",
                "{'type':'scan','image':'db','issues':0}",
                "{'type':'waiver','code':'scanned','subject':'web','by':'ann','reason':'known'}");
        assertThat(gates.judge(facts.subList(0, 2), "db").decision()).isEqualTo(Decision.ALLOW);
        assertThat(gates.judge(facts.subList(0, 2), "web").decision()).isEqualTo(Decision.BLOCK);
        assertThat(gates.judge(facts).decision()).isEqualTo(Decision.ALLOW);
    }

    @Test
    void java_makes_one_from_the_packs_type_or_from_a_type_of_its_own() {
        FactType declared = gates.factTypes().stream()
                .filter(type -> type.name().equals("scan"))
                .findAny()
                .orElseThrow();
        FactType own = FactType.custom(
                "scan",
                "",
                List.of(Field.of("image", Field.Kind.TEXT, ""), Field.of("issues", Field.Kind.WHOLE, "")),
                List.of());
        Map<String, Object> values = Map.of("image", "web", "issues", 1);

        assertThat(declared.about()).isEqualTo("A scan of one image.");
        assertThat(only(List.of(own.create(values, null), declared.create(values, null)))
                        .evidence())
                .extracting(Fact::seq)
                .containsExactly(2L);
        Fact foreign = FactType.custom("audit", "", List.of(), List.of()).create(Map.of(), "a:1");
        assertThatThrownBy(() -> gates.judge(List.of(foreign))).hasMessageStartingWith("a:1: no gate declares");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'scan','image':'web'}                     | `issues`
            {'type':'scan','image':'web','isues':1}           | did you mean `issues`?
            {'type':'scan','image':'web','issues':1.5}        | whole number
            {'type':'scan','image':'web','issues':3000000000} | too large for an `int`
            {'type':'scna','image':'web','issues':1}          | did you mean `scan`?
            """)
    void a_bad_fact_is_refused_at_its_line(String json, String problem) {
        assertThatThrownBy(() -> gates.judge(read(json)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("in.jsonl:1: ")
                .hasMessageContaining(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $seq : seq    | $seq : seq, issues > 9 | :29: the rule "an alert after a scan is shown" reads `Scan.issues`, which belongs
            Scan.issues,  | Scan.image,            | :17: `Scan.image` is a key
            issues : int  | issues : Map           | :4: JSON cannot carry a field of type `Map`
            issues : int  | issues : int @optional | :4: a field of type `int` cannot be absent
            text : String | ref : String           | :14: every fact has `ref` already
            declare Alert | declare Step           | :12: `Step` is a fact type already
            """)
    void a_bad_pack_is_refused_at_its_line(String good, String bad, String problem) {
        assertThatThrownBy(() -> load("bad", RULES.replace(good, bad)))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("scans.drl" + problem);
    }
}
