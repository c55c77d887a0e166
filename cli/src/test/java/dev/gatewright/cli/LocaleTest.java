package dev.gatewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.examples.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each locale has a process and a cache of its own, since libraries keep what they first made of a name. */
class LocaleTest {
    private static final String RULES = """
            declare Item
                @input
                id : String @key
                index : int
                issuedAt : Instant
            end

            rule "a high index is an issue"
                @owns("Item.index, Item.issuedAt") @finding("high-index") @effect("BLOCK") @remedy("Lower it.")
            when
                Setting(name == "items.limit", $limit : number)
                Item(index > $limit, $id : id, $index : index, $issued : issuedAt, $seq : seq)
            then
                int excess = $index - 1000;
                findings.about($id).because("{} over {} since {}", excess, $limit, $issued).citing($seq);
            end
            """;
    private static final String SENTENCES = """
            rule "an item is noted"
                @finding("item-seen") @effect("note") @remedy("None.")
            when
                it is an item
            then
                say it
            end
            """;
    private static final String FACTS = """
            {"type": "item", "id": "III", "index": 12345, "issued_at": "2026-01-01T23:30:00-08:00"}
            {"TYPE": "SUITE_RUN", "SUITE": "INTEGRATION", "EXIT_CODE": 1, "passed": 1234, "failed": 5}
            """;

    @TempDir
    Path folder;

    /** Prints what a project in the working folder gives. */
    static final class Session {
        private Session() {}

        public static void main(String[] unused) {
            Locale own = Locale.getDefault();
            Cli cli = Cli.in(Path.of("").toAbsolutePath());
            for (String format : List.of("text", "json", "github", "junit", "sarif", "markdown")) {
                show(cli.run("check", "facts.jsonl", "--rules", "gates", "--format", format));
            }
            for (String format : List.of("text", "json", "markdown", "html")) {
                show(cli.run("rules", "list", "--rules", "gates", "--format", format));
            }
            show(cli.run("explain", "high-index", "facts.jsonl", "--rules", "gates"));
            show(cli.run("check", "PYTEST.LOG", "--format", "JSON"));
            show(cli.run("check", "--each", "PYTEST.LOG", "PYTEST.LOG"));
            System.out.println("the locale is kept: " + own.equals(Locale.getDefault()));
        }

        private static void show(Cli.Result result) {
            System.out.println("exit " + result.exit() + "\n" + result.out() + result.err());
        }
    }

    private String outputIn(String language, String country, String zone) throws Exception {
        ProcessBuilder java = Programs.java(
                System.getProperty("java.class.path"),
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Duser.language=" + language,
                "-Duser.country=" + country,
                "-Duser.timezone=" + zone,
                Session.class.getName());
        java.environment()
                .put("GATEWRIGHT_CACHE", folder.resolve("cache-" + language).toString());
        return Programs.run(java.directory(folder.toFile())).output();
    }

    @Test
    void verdicts_digests_and_listings_of_an_edited_pack_are_the_same_everywhere() throws Exception {
        Cli.in(folder)
                .file(
                        "gates/items/gate.yaml",
                        "summary: Items.\napplies_to: [ITEM]\nsettings:\n  LIMIT: {default: 1000.5}")
                .file("gates/items/ITEMS.DRL", RULES)
                .file(
                        "gates/items/items.dsl",
                        "[condition]it is an item = Item($id : id)\n[then]say it = findings.about($id);")
                .file("gates/items/items.dslr", SENTENCES)
                .file("facts.jsonl", FACTS)
                .file("PYTEST.LOG", "1 failed, 1234 passed in 0.1s\n");

        String english = outputIn("en", "US", "UTC");

        assertThat(english)
                .contains("11345 over 1000.5 since 2026-01-02T07:30:00Z", "sha256:", "the locale is kept: true")
                .doesNotContain("exit 1\n");
        assertThat(outputIn("tr", "TR", "Pacific/Kiritimati")).isEqualTo(english);
        assertThat(outputIn("ar", "EG", "Pacific/Pago_Pago")).isEqualTo(english);
    }
}
