package dev.gatewright.cli.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatewright.cli.Cli;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the page in Chromium. Its policy admits no other script, so driver.html works it from outside, in a frame. */
class HtmlPageTest {
    private static final Optional<Path> CHROMIUM = Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .flatMap(folder -> Stream.of(Path.of(folder, "chromium"), Path.of(folder, "chromium-browser")))
            .filter(Files::isExecutable)
            .findFirst();

    private static Node seen;
    private static long rules;

    @BeforeAll
    static void drive(@TempDir Path folder) throws IOException, InterruptedException {
        if (CHROMIUM.isEmpty()) {
            return;
        }
        Cli cli = CoverageGate.write(Cli.in(folder));
        String label = "coverage.label=<img src=y>";
        cli.file(
                "listing.html",
                cli.run("rules", "list", "--add-rules=gates", "--set", label, "--format=html")
                        .out());
        rules = cli.run("rules", "list", "--add-rules=gates", "--format=json").json().get("gates").items().stream()
                .mapToLong(gate -> gate.get("rules").items().size())
                .sum();
        try (InputStream driver = HtmlPageTest.class.getResourceAsStream("driver.html")) {
            Files.copy(driver, folder.resolve("driver.html"));
        }
        Matcher output = Pattern.compile("<output>([^<\\s]+)</output>").matcher(browse(folder));
        assertThat(output.find())
                .as(Files.readString(folder.resolve("log.txt")))
                .isTrue();
        seen = Documents.json("driver.html", 1, URLDecoder.decode(output.group(1), UTF_8));
    }

    @BeforeEach
    void needsChromium() {
        assumeTrue(CHROMIUM.isPresent() || System.getenv("GATEWRIGHT_REQUIRE_TOOLS") != null, "no chromium is on PATH");
        assertThat(CHROMIUM)
                .as("chromium on PATH, since GATEWRIGHT_REQUIRE_TOOLS is set")
                .isPresent();
    }

    private static String browse(Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                CHROMIUM.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(folder.resolve("driver.html").toUri().toString());
        Process browser = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("dom.html").toFile())
                .redirectError(folder.resolve("log.txt").toFile())
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES))
                    .as("Chromium ended")
                    .isTrue();
        } finally {
            browser.destroyForcibly();
        }
        return Files.readString(folder.resolve("dom.html"));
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
        assertThat(seen.get("foundGates").texts()).containsExactly("coverage");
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
