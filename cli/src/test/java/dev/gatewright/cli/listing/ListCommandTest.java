package dev.gatewright.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListCommandTest {
    @TempDir
    Path folder;

    private Cli.Result list(String... more) {
        return CoverageGate.write(Cli.in(folder))
                .run(Stream.concat(Stream.of("rules", "list", "--rules", "gates"), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void json_gives_each_rule_with_its_place_finding_and_fields() {
        Node gate = list("--format", "json").json().get("gates").items().get(0);
        Node thin = gate.get("rules").items().get(0);
        Node noted = gate.get("rules").items().get(1);

        assertThat(thin.plainEntries())
                .containsEntry("file", "coverage/coverage.drl")
                .containsEntry("line", 9L)
                .containsEntry("finding", "thin")
                .containsEntry("effect", "block")
                .containsEntry("owns", List.of("Coverage.percent"))
                .containsEntry("reads", List.of("Coverage.percent"));
        assertThat(noted.plainEntries())
                .containsEntry("owns", List.of())
                .containsEntry("reads", List.of("Coverage.tool"));
        assertThat(gate.get("owns").get("Coverage.tool").text()).startsWith("Any message may name it.");
        assertThat(gate.get("inputs").items())
                .extracting(input -> input.get("type").text())
                .containsExactly("coverage");
        assertThat(gate.get("findings").items())
                .extracting(finding -> finding.get("code").text())
                .containsExactly("thin", "measured");
    }

    @Test
    void json_gives_the_values_in_force_and_the_digest_that_a_verdict_names() {
        Node listing = list("--format", "json", "--set", "coverage.floor=90").json();
        Node verdict = Cli.in(folder)
                .input("{\"type\": \"coverage\", \"suite\": \"a\", \"percent\": 1}")
                .run("check", "-", "--format", "json", "--rules", "gates", "--set", "coverage.floor=90")
                .json();

        Node floor = listing.get("gates").items().get(0).get("settings").items().get(1);
        assertThat(floor.plainEntries()).containsEntry("default", 80L).containsEntry("value", 90L);
        assertThat(listing.get("digest").text())
                .isEqualTo(verdict.get("rules").text())
                .isNotEqualTo(list("--format", "json").json().get("digest").text());
    }

    @Test
    void text_shows_a_changed_setting_and_what_each_rule_gives_and_reads() {
        assertThat(list("--set", "coverage.floor=90", "--require", "coverage").out())
                .startsWith("coverage [own]  applies to coverage; required\n")
                .contains("  coverage.floor = 90  default 80\n", "  input coverage  [suite, percent, tool]\n")
                .contains(
                        "  [own] the tool is noted  coverage/coverage.drl:19\n      note measured\n      reads Coverage.tool\n")
                .contains("\n1 gate, 2 rules  sha256:");
    }

    @Test
    void every_form_marks_what_the_project_added_and_changed() throws IOException {
        EditedPack.write(folder);

        assertThat(list().out())
                .contains(
                        "\npinning  applies to",
                        "\nshadowing [changed]  applies to",
                        "\n  [changed] removes the rule \"" + EditedPack.DROPPED + "\"\n",
                        "\n  [changed] has the extension ours\n",
                        "\n  [changed] changes the setting test-evidence.max_failures\n",
                        "\n  [changed] " + EditedPack.USER,
                        "\n      through the function shadows\n",
                        "\nagainst the built-in gates, this project adds coverage; changes ");
        assertThat(list("shadowing", "--format=markdown").out())
                .contains("a narrower pass is advice **(changed)**", "this project changes shadowing;");
        assertThat(list("coverage", "pinning", "shadowing", "--format=json")
                        .json()
                        .get("gates")
                        .items())
                .extracting(gate -> gate.get("origin").plain())
                .containsExactly("own", null, "changed");
        assertThat(Cli.in(folder).run("rules", "list", "--stop-pack").out()).doesNotContain("[own]", "[changed]");
    }

    @Test
    void markdown_escapes_the_markup_in_a_pack() {
        assertThat(list("--format", "markdown").out())
                .contains("[coverage](#coverage)", "A state, keyed by `suite`.", "\\<img src")
                .doesNotContainPattern("[^\\\\]<img");
    }

    @Test
    void lists_only_the_named_gates() {
        assertThat(Cli.in(folder)
                        .run("rules", "list", "shadowing", "--format", "json")
                        .json()
                        .get("gates")
                        .items())
                .extracting(gate -> gate.get("id").text())
                .containsExactly("shadowing");
    }

    @Test
    void refuses_an_unknown_gate_and_pages_that_are_not_markdown() {
        assertThat(list("coverag"))
                .isEqualTo(new Cli.Result(1, "", "error: there is no gate `coverag`; did you mean `coverage`?\n"));
        assertThat(list("--pages", "docs"))
                .isEqualTo(
                        new Cli.Result(1, "", "error: --pages: only Markdown comes as pages; add --format markdown\n"));
    }

    @Test
    void the_pages_in_docs_are_those_of_the_built_in_gates() throws IOException {
        assertThat(Cli.in(folder)
                        .run("rules", "list", "--format", "markdown", "--pages", "pages")
                        .exit())
                .isZero();

        assertThat(texts(Path.of("../docs/gates")).equals(texts(folder.resolve("pages"))))
                .withFailMessage(
                        "docs/gates is stale; run: rm -r docs/gates && ./gatewright rules list --format markdown --pages docs/gates")
                .isTrue();
    }

    private static Map<String, String> texts(Path pages) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (var files = Files.newDirectoryStream(pages, "*.md")) {
            for (Path file : files) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts;
    }
}
