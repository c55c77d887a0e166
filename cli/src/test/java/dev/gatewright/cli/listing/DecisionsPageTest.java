package dev.gatewright.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.cli.audit.Records;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page of decisions, as Chromium shows it. */
class DecisionsPageTest {
    private static Node seen;

    @BeforeAll
    static void drive(@TempDir Path folder) throws IOException, InterruptedException {
        if (!Chromium.isInstalled()) {
            return;
        }
        Records.ofAWeek(folder);
        Records.record(
                folder,
                "2026-03-06T09:30:00Z",
                Records.FAILURE.replace("unit", "u".repeat(150)),
                "--label=url=" + "x".repeat(300));
        Cli cli = Cli.in(folder);
        cli.file("page.html", cli.run("decisions", "log", "--format=html").out());
        seen = Chromium.drive("decisions-driver.html", folder);
    }

    @BeforeEach
    void needsChromium() {
        Chromium.assumeInstalled();
    }

    @Test
    void the_picture_has_a_bar_as_tall_as_each_steps_decisions_and_a_band_for_each_set_of_rules() {
        assertThat(seen.get("totals").texts())
                .containsExactly("4 allow 57%", "0 wait 0%", "3 block 43%", "0 escalate 0%");
        assertThat(seen.get("bars").texts())
                .containsExactly(
                        "2026-03-02 06:00: 2 block (160 px)",
                        "2026-03-03 06:00: 2 allow (160 px)",
                        "2026-03-04 06:00: 1 allow (80 px)",
                        "2026-03-06 06:00: 1 allow, 1 block (160 px)");
        assertThat(seen.get("bands").texts()).containsExactly("#1", "#2");
    }

    @Test
    void markup_in_a_waiver_stays_text() {
        assertThat(seen.get("images").whole()).isZero();
        assertThat(seen.get("signOffs").texts()).hasSize(2).anyMatch(row -> row.contains(Records.REASON));
    }

    @Test
    void a_search_finds_a_decision_by_its_label_and_opens_its_reasons() {
        assertThat(seen.get("reasonsAtFirst").texts()).isEmpty();
        assertThat(seen.get("found").texts()).containsExactly("2026-03-04 09:00 allow suite-failed (warned) pr=8");
        assertThat(seen.get("foundReasons").texts())
                .singleElement()
                .asString()
                .contains("It would block, but it is set to warn");
        assertThat(seen.get("decisionsAfterEscape").whole()).isEqualTo(7);
    }

    @Test
    void a_decision_links_to_its_rules() {
        assertThat(seen.get("linkedRules").texts()).singleElement().asString().contains("shadowing.mode = warn");
    }

    @Test
    void it_is_whole_without_scripts_and_widens_no_screen() {
        assertThat(seen.get("decisionsWithoutScript").whole()).isEqualTo(7);
        assertThat(seen.get("overflow").plain()).isEqualTo(List.of(0L, 0L));
    }
}
