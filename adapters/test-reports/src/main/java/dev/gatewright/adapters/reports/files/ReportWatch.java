package dev.gatewright.adapters.reports.files;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Finds the reports that one command writes. Start it before the command, and ask afterwards:
 *
 * <pre>{@code
 * ReportWatch watch = ReportWatch.start(folder, List.of("target/surefire-reports/*.xml"));
 * int exitCode = runTheTests();
 * watch.results().ifPresent(results -> results.applyTo(run));
 * }</pre>
 *
 * <p>A report that was there before and has not changed is ignored, however young it is. Safe to share between threads.
 */
public final class ReportWatch {
    /** The coarsest file times in use: FAT's. */
    private static final Duration COARSEST_TICK = Duration.ofSeconds(2);

    private record Stamp(Instant modified, long bytes) {}

    private final List<Glob> globs;
    private final Map<Path, Stamp> before;
    private final Instant started = Instant.now();

    private ReportWatch(List<Glob> globs) {
        this.globs = globs;
        before = stamps();
    }

    /**
     * Notes the files that match now. Where file times are whole seconds and a report is new, it waits up to two
     * seconds, so that the next one cannot get the same time.
     *
     * @param globs relative to the folder, or absolute; one that names a folder takes the files beneath it
     * @throws InputException if a glob is malformed
     */
    public static ReportWatch start(Path folder, List<String> globs) {
        ReportWatch watch = new ReportWatch(
                globs.stream().map(glob -> new Glob(folder, glob)).toList());
        watch.before.values().stream()
                .map(Stamp::modified)
                .filter(time ->
                        time.equals(Instant.ofEpochSecond(time.getEpochSecond())) && !time.isAfter(watch.started))
                .max(Comparator.naturalOrder())
                .ifPresent(newest -> sleepUntil(newest.plus(COARSEST_TICK)));
        return watch;
    }

    /** The matching files that were written since the start, sorted. They can be of any format. */
    public List<Path> written() {
        Instant earliest = started.minus(COARSEST_TICK);
        return stamps().entrySet().stream()
                .filter(file -> !file.getValue().equals(before.get(file.getKey()))
                        && !file.getValue().modified().isBefore(earliest))
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * What the JUnit XML and TAP among the {@link #written()} files say, as one run; empty if there is none.
     *
     * @throws InputException if a report is damaged; the run must then not be recorded as a pass
     */
    public Optional<TestResults> results() {
        TestResults results = new TestResults();
        boolean found = false;
        for (Path file : written()) {
            Input input = Input.of(file);
            String name = file.toString().toLowerCase(Locale.ROOT);
            if (new TapAdapter().recognises(input) || name.endsWith(".tap")) {
                TapStream.read(input, results);
                found = true;
            } else if (JUnitReport.isOne(input) || (name.endsWith(".xml") && !JUnitReport.isOtherXml(input))) {
                JUnitReport.read(input, results);
                found = true;
            }
        }
        return found ? Optional.of(results) : Optional.empty();
    }

    /**
     * A run with the counts and ids of the reports that it wrote, unless its output shows failures that they lack. A
     * success with neither a report nor a count is an empty run.
     *
     * @throws InputException if a report is damaged; the run must then not be recorded as a pass
     */
    public CommandRun complete(CommandRun run) {
        TestResults results = results().orElseGet(TestResults::new);
        return run.withReport(
                results.passed(),
                results.failed(),
                results.skipped(),
                results.passedTests(),
                results.failedTests(),
                results.problems());
    }

    private Map<Path, Stamp> stamps() {
        Map<Path, Stamp> stamps = new TreeMap<>();
        for (Path file : globs.stream().flatMap(Glob::files).toList()) {
            try {
                stamps.put(file, new Stamp(Files.getLastModifiedTime(file).toInstant(), Files.size(file)));
            } catch (IOException failure) {
                throw InputException.unreadable(file.toString(), failure);
            }
        }
        return stamps;
    }

    private static void sleepUntil(Instant time) {
        try {
            Thread.sleep(Math.max(0, Duration.between(Instant.now(), time).toMillis()));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
