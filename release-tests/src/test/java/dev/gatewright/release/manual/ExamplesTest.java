package dev.gatewright.release.manual;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gatewright.cli.Main;
import dev.gatewright.internal.pack.Version;
import dev.gatewright.release.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.SoftAssertions;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's {@code console} blocks against the archive. {@code docs/architecture.md} has the convention. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the examples are for a POSIX shell")
class ExamplesTest {
    @TempDir
    static Path scratch;

    private static Path bin;

    @BeforeAll
    static void unpack() throws Exception {
        String release = "gatewright-" + Version.ENGINE;
        Path archive = Folders.CHECKOUT.resolve("cli/target/" + release + ".tar.gz");
        Path jar = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        assumeTrue(
                Files.exists(archive)
                        && Files.getLastModifiedTime(archive).compareTo(Files.getLastModifiedTime(jar)) >= 0,
                "this build made no archive; run `mvn verify`, without -Dquick");

        Process tar = new ProcessBuilder("tar", "-xzf", archive.toString(), "-C", scratch.toString()).start();
        assertThat(tar.waitFor()).isZero();
        bin = scratch.resolve(release).resolve("bin");
    }

    static List<Page> pages() throws IOException {
        return Page.all().stream()
                .filter(page -> page.nodes(FencedCodeBlock.class).stream().anyMatch(ExamplesTest::isConsole))
                .filter(page -> page.toString().contains(System.getProperty("page", "")))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    @Execution(ExecutionMode.CONCURRENT)
    void each_command_prints_what_the_page_shows(Page page) throws Exception {
        Path home = Files.createTempDirectory(scratch, "home");
        skipWithoutItsTools(page, home);
        Path folder = home.resolve("project");
        Folders.copy(Folders.CHECKOUT.resolve("examples"), folder.resolve("examples"));
        Files.createSymbolicLink(folder.resolve("gatewright"), bin.resolve("gatewright"));

        SoftAssertions softly = new SoftAssertions();
        for (FencedCodeBlock block : page.nodes(FencedCodeBlock.class)) {
            Optional<String> file = fileNamedAbove(block);
            if (isConsole(block)) {
                for (Example example : Example.in(block.getLiteral())) {
                    String output = run(example.command(), folder, home);
                    if (!example.matches(output)) {
                        softly.fail(
                                "%s: $ %s%n-- shows%n%s-- but prints%n%s",
                                page, example.command(), example.shown(), output);
                    }
                }
            } else if (file.isPresent()) {
                Folders.write(folder.resolve(file.get()), block.getLiteral());
            }
        }
        softly.assertAll();
    }

    private static void skipWithoutItsTools(Page page, Path home) throws Exception {
        for (String tool : List.of("python3", "git")) {
            boolean needed = page.nodes(FencedCodeBlock.class).stream()
                    .anyMatch(block -> isConsole(block) && block.getLiteral().contains(" " + tool + " "));
            if (needed && System.getenv("GATEWRIGHT_REQUIRE_TOOLS") == null) {
                assumeFalse(run("command -v " + tool, home, home).isEmpty(), tool + " is not on the PATH");
            }
        }
    }

    private static boolean isConsole(FencedCodeBlock block) {
        return "console".equals(block.getInfo());
    }

    /** A block is a file when the paragraph above it ends with a relative path in code, and a colon. */
    private static Optional<String> fileNamedAbove(FencedCodeBlock block) {
        if (block.getPrevious() instanceof Paragraph above
                && above.getLastChild() instanceof Text colon
                && colon.getLiteral().equals(":")
                && colon.getPrevious() instanceof Code code) {
            return Optional.of(code.getLiteral()).filter(name -> name.matches("(?!/|.*\\.\\.)[\\w./-]+\\.\\w+"));
        }
        return Optional.empty();
    }

    private static String run(String command, Path folder, Path home) throws Exception {
        Path output = home.resolve("output");
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().clear();
        shell.environment()
                .putAll(Map.of(
                        "PATH", bin + File.pathSeparator + System.getenv("PATH"),
                        "HOME", home.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "GATEWRIGHT_CACHE", scratch.resolve("cache").toString()));
        Process process = shell.start();
        if (!process.waitFor(5, MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError("this never ended: " + command);
        }
        return Files.readString(output);
    }
}
