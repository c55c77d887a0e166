package dev.gatewright.cli.listing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The listing, as Chromium shows it. */
class HtmlPageTest {
    private static Node seen;
    private static long rules;

    @BeforeAll
    static void drive(@TempDir Path folder) throws IOException, InterruptedException {
        if (!Chromium.isInstalled()) {
            return;
        }
        Cli cli = EditedPack.write(folder);
        String label = "--set=coverage.label=<img src=y>";
        String suffixes = IntStream.range(0, 200)
                .mapToObj(index -> "\".s" + index + "x".repeat(index == 0 ? 300 : 1) + '"')
                .collect(joining(",", "--set=deliverables.data_suffixes=[\".csv\",", "]"));
        cli.file(
                "page.html",
                cli.run(
                                "rules",
                                "list",
                                "--rules=gates",
                                label,
                                suffixes,
                                "--set=shadowing.completed-over-failure.mode=off",
                                "--format=html")
                        .out());
        rules = cli.run("rules", "list", "--rules=gates", "--format=json").json().get("gates").items().stream()
                .mapToLong(gate -> gate.get("rules").items().size())
                .sum();
        seen = Chromium.drive("listing-driver.html", folder);
    }

    @BeforeEach
    void needsChromium() {
        Chromium.assumeInstalled();
    }

    @Test
    void own_and_changed_rules_stand_out_and_a_dropped_one_is_only_named() {
        assertThat(seen.get("markedGates").texts())
                .contains("coverage own", "shadowing changed", "test-evidence changed");
        assertThat(seen.get("markedGates").texts()).noneMatch(gate -> gate.startsWith("pinning"));
        assertThat(seen.get("markedRules").texts())
                .contains("the tool is noted own", "a narrower pass is advice changed")
                .noneMatch(rule -> rule.startsWith("a failure with no pass after it blocks"));
        assertThat(seen.get("text").text())
                .containsOnlyOnce(EditedPack.DROPPED)
                .contains("This project removes the rule \"" + EditedPack.DROPPED);
    }

    @Test
    void a_finding_that_is_off_says_so_beside_its_effect() {
        assertThat(seen.get("weakened").texts())
                .singleElement()
                .asString()
                .startsWith("completed-over-failure escalate off ");
    }

    @Test
    void a_long_list_is_folded_and_widens_the_page_on_no_screen() {
        assertThat(seen.get("itemsShown").whole()).isEqualTo(12);
        assertThat(seen.get("foundItems").texts()).contains(".s199x");
        assertThat(seen.get("overflow").plain()).isEqualTo(List.of(0L, 0L));
    }

    @Test
    void markup_in_a_pack_or_a_setting_stays_text() {
        assertThat(seen.get("images").whole()).isZero();
        assertThat(seen.get("scripts").whole()).isOne();
        assertThat(seen.get("text").text()).contains("coverage.label=<img src=y>");
        for (String start : List.of("is covered.", "is enough.", "name it.", "How much.", "by lines.", "blocks")) {
            assertThat(seen.get("text").text()).contains(start + " " + CoverageGate.MARKUP);
        }
    }

    @Test
    void the_policy_admits_the_pages_style_and_no_added_script() {
        assertThat(seen.get("display").text()).isEqualTo("grid");
        assertThat(seen.get("title").text()).isEqualTo("Gatewright: the rules in force");
    }

    @Test
    void a_search_finds_a_rule_by_the_comment_above_it_and_shows_its_source() {
        assertThat(seen.get("foundGates").texts()).containsExactly("coverage own");
        assertThat(seen.get("foundRules").texts()).containsExactly("thin coverage blocks " + CoverageGate.MARKUP);
        assertThat(seen.get("foundComments").texts()).containsExactly("// Measured by lines. " + CoverageGate.MARKUP);
        assertThat(seen.get("statusOfNone").texts()).containsExactly("0 matches");
    }

    @Test
    void slash_starts_a_search_and_escape_ends_it() {
        assertThat(seen.get("focused").text()).isEqualTo("search");
        assertThat(seen.get("rulesAfterEscape").whole()).isEqualTo(rules);
    }

    @Test
    void a_link_to_a_rule_opens_it() {
        assertThat(seen.get("opened").flag()).isTrue();
    }

    @Test
    void without_scripts_every_rule_is_there_and_the_search_box_is_not() {
        assertThat(seen.get("rulesWithoutScript").whole()).isEqualTo(rules);
        assertThat(seen.get("searchWithoutScript").whole()).isZero();
    }

    @Test
    void no_label_is_cut_off_by_its_picture() {
        assertThat(seen.get("cutLabels").texts()).isEmpty();
    }
}
