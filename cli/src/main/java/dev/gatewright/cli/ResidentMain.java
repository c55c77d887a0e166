package dev.gatewright.cli;

import dev.gatewright.cli.resident.Installation;
import dev.gatewright.cli.resident.Resident;
import dev.gatewright.internal.run.Preloader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** The resident process, which the launcher starts for {@code resident start}, in the folder of its socket. */
public final class ResidentMain {
    /** Enough for Java to compile what every command runs. */
    private static final int REHEARSALS = 20;

    private ResidentMain() {}

    /** Takes the launcher, the installation's folder, and how long to stay when idle. */
    public static void main(String[] arguments) throws Exception {
        Main.prepare();
        Preloader.keepPacks();
        Resident resident = new Resident(
                new Installation(Path.of(arguments[0]), Path.of(arguments[1])),
                Objects.requireNonNull(System.getenv("GATEWRIGHT_CONDITIONS")),
                Duration.parse(arguments[2]),
                Main::run);
        rehearse();
        resident.stay();
        System.exit(ExitCode.OK);
    }

    private static void rehearse() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "rehearsal");
        try {
            ClassArchive.rehearse(folder, REHEARSALS);
        } finally {
            try (Stream<Path> made = Files.walk(folder)) {
                for (Path path : made.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
