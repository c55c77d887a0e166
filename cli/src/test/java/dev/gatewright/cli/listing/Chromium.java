package dev.gatewright.cli.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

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

/** Drives a page in Chromium. Its policy admits no other script, so a driver works it from outside, in a frame. */
final class Chromium {
    private static final Optional<Path> PROGRAM = Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .flatMap(folder -> Stream.of(Path.of(folder, "chromium"), Path.of(folder, "chromium-browser")))
            .filter(Files::isExecutable)
            .findFirst();

    private Chromium() {}

    static boolean isInstalled() {
        return PROGRAM.isPresent();
    }

    static void assumeInstalled() {
        assumeTrue(isInstalled() || System.getenv("GATEWRIGHT_REQUIRE_TOOLS") != null, "no chromium is on PATH");
        assertThat(PROGRAM)
                .as("chromium on PATH, since GATEWRIGHT_REQUIRE_TOOLS is set")
                .isPresent();
    }

    /** What a driver among the tests' resources saw of the folder's {@code page.html}. */
    static Node drive(String driver, Path folder) throws IOException, InterruptedException {
        for (String name : List.of(driver, "reader.js")) {
            try (InputStream resource = Chromium.class.getResourceAsStream(name)) {
                Files.copy(resource, folder.resolve(name));
            }
        }
        Matcher output = Pattern.compile("<output>([^<\\s]+)</output>").matcher(browse(driver, folder));
        assertThat(output.find())
                .as(Files.readString(folder.resolve("log.txt")))
                .isTrue();
        return Documents.json(driver, 1, URLDecoder.decode(output.group(1), UTF_8));
    }

    private static String browse(String driver, Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                PROGRAM.orElseThrow().toString(),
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
        command.add(folder.resolve(driver).toUri().toString());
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
}
