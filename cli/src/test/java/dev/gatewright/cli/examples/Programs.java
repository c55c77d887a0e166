package dev.gatewright.cli.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs programs in processes of their own. */
public final class Programs {
    public static final Path EXAMPLES = Path.of("../examples").toAbsolutePath().normalize();

    /** What a program wrote to either stream. */
    public record Run(int exit, String output) {}

    private Programs() {}

    /** This test's class path without its logger, as an embedder who has chosen none would have it. */
    static String classPathWithNoLogger() {
        return String.join(
                File.pathSeparator,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .filter(entry -> !entry.isEmpty() && !entry.contains("slf4j-nop"))
                        .toList());
    }

    public static ProcessBuilder java(String classPath, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath));
        command.addAll(List.of(arguments));
        ProcessBuilder program = new ProcessBuilder(command);
        program.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "GATEWRIGHT_TOKEN"));
        return program;
    }

    public static Run run(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = program.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output);
    }

    /** Skips the test if a tool is missing, unless GATEWRIGHT_REQUIRE_TOOLS asks for it to fail. */
    public static void need(String tool) {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
        assumeTrue(found || System.getenv("GATEWRIGHT_REQUIRE_TOOLS") != null, tool + " is not on the PATH");
    }
}
