package dev.gatewright.cli.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Decision;
import dev.gatewright.Gates;
import dev.gatewright.cli.Cli;
import dev.gatewright.cli.Main;
import dev.gatewright.cli.examples.Programs;
import dev.gatewright.facts.Rollback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Faults of the machine, most of which only a process of its own can have. */
@DisabledOnOs(OS.WINDOWS)
class FaultsTest {
    private static final String PASS = "{\"type\": \"suite_run\", \"exit_code\": 0, \"passed\": 1}\n";
    private static final String ROLLBACK = "{\"type\": \"rollback\", \"drive\": \"d\"}\n";
    private static final String JOURNAL = ".gatewright/journal.jsonl";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void startWithAPass() {
        cli = Cli.in(folder).file(JOURNAL, PASS);
        assertThat(cli.run("check", JOURNAL).exit()).isZero();
    }

    @Test
    void a_disk_that_fills_during_an_append_leaves_the_journal_as_it_was() throws Exception {
        cli.file("more.jsonl", ROLLBACK.repeat(1000));

        Programs.Run record = Programs.run(onASmallDisk(gatewright("record", "more.jsonl")));

        assertThat(record.output()).contains("journal.jsonl: cannot write it");
        assertThat(record.exit()).isOne();
        assertThat(folder.resolve(JOURNAL)).hasContent(PASS);
    }

    @Test
    void a_run_that_a_full_disk_kept_out_of_the_journal_counts_as_failed() throws Exception {
        cli.file(JOURNAL, PASS.repeat(1000));

        Programs.Run run = Programs.run(onASmallDisk(gatewright("run", "true")));
        Programs.Run whileFull = Programs.run(onASmallDisk(gatewright("check", JOURNAL)));

        assertThat(List.of(run, whileFull)).allSatisfy(refused -> {
            assertThat(refused.output()).contains("cannot write it");
            assertThat(refused.exit()).isOne();
        });
        assertThat(cli.run("check", "--format", "json", JOURNAL).codes()).containsExactly("suite-failed");
    }

    @Test
    void a_run_that_could_not_be_recorded_is_not_started() {
        Cli.Result run =
                cli.file(JOURNAL + ".pending", "a file in the folder's place").run("run", "touch", "started");

        assertThat(run.err()).contains("cannot write it");
        assertThat(run.exit()).isOne();
        assertThat(folder.resolve("started")).doesNotExist();
    }

    @Test
    void a_large_pipe_with_no_room_in_the_temporary_folder_is_refused_and_leaves_nothing() throws Exception {
        cli.file("large.jsonl", PASS + "\n".repeat(17 << 20));
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        ProcessBuilder check = withOption("-Djava.io.tmpdir=" + temporary, gatewright("check", "-"));

        Programs.Run refused = Programs.run(
                onASmallDisk(check).redirectInput(folder.resolve("large.jsonl").toFile()));

        assertThat(refused.output()).contains(temporary + ": cannot write it");
        assertThat(refused.exit()).isOne();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void two_processes_may_compile_one_pack_and_its_damaged_entry_is_made_again() throws Exception {
        writePack("""
                rule "no rollback" @finding("rolled-back") @effect("block") @remedy("Go on.")
                when Rollback($drive : drive) then findings.about($drive); end
                """, 1);
        ProcessBuilder check = gatewright("check", "--rules", "pack", "rollbacks.jsonl");
        check.environment().put("GATEWRIGHT_CACHE", folder.resolve("cache").toString());

        for (Process process : List.of(check.start(), check.start())) {
            assertBlocks(process);
        }
        Map<Path, Long> whole = sizesInTheCache();
        assertThat(whole).as("the pack and its one gate").hasSize(2);
        for (Path entry : whole.keySet()) {
            byte[] bytes = Files.readAllBytes(entry);
            Files.write(entry, Arrays.copyOf(bytes, bytes.length / 2));
        }

        try (Gates gates = Gates.builder()
                .rules(folder.resolve("pack"))
                .cache(folder.resolve("cache"))
                .build()) {
            assertThat(gates.judge(List.of(Rollback.builder().drive("d").build()))
                            .decision())
                    .isEqualTo(Decision.BLOCK);
        }
        assertThat(sizesInTheCache())
                .hasSameSizeAs(whole)
                .allSatisfy((entry, size) -> assertThat(size).isGreaterThan(whole.get(entry) / 2));
    }

    @Test
    void a_join_that_fills_the_heap_gives_no_verdict() throws Exception {
        writePack("""
                rule "all with all" @finding("rolled-back") @effect("block") @remedy("Go on.")
                when Rollback($drive : drive) Rollback(drive == $drive) Rollback(drive == $drive)
                then findings.about($drive); end
                """, 3000);
        // This fills the tests' shared cache, so that the small heap is not spent on compiling.
        assertThat(cli.run("check", "--rules", "pack", JOURNAL).err()).isEmpty();

        Programs.Run check =
                Programs.run(withOption("-Xmx32m", gatewright("check", "--rules", "pack", "rollbacks.jsonl")));

        assertThat(check.output()).hasLineCount(1).contains("out of memory", "JAVA_OPTS=-Xmx");
        assertThat(check.exit()).isOne();
    }

    private void writePack(String rules, int rollbacks) {
        cli.file("pack/calm/gate.yaml", "summary: No rollbacks.\napplies_to: [rollback]\n")
                .file("pack/calm/calm.drl", rules)
                .file("rollbacks.jsonl", ROLLBACK.repeat(rollbacks));
    }

    private Map<Path, Long> sizesInTheCache() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("cache/packs"))) {
            return files.collect(
                    Collectors.toMap(file -> file, file -> file.toFile().length()));
        }
    }

    private static void assertBlocks(Process check) throws IOException, InterruptedException {
        assertThat(new String(check.getInputStream().readAllBytes(), UTF_8)).startsWith("block rolled-back");
        assertThat(check.waitFor()).isEqualTo(2);
    }

    private ProcessBuilder gatewright(String... arguments) {
        ProcessBuilder program = Programs.java(
                System.getProperty("java.class.path"), "-XX:+UseSerialGC", "-XX:-UsePerfData", Main.class.getName());
        program.command().addAll(List.of(arguments));
        program.environment().put("HOME", folder.toString());
        return program.directory(folder.toFile()).redirectErrorStream(true);
    }

    private static ProcessBuilder withOption(String option, ProcessBuilder java) {
        java.command().add(1, option);
        return java;
    }

    /** A write fails once its file has a few kilobytes, as on a full disk. Unlike permissions, this binds root too. */
    private static ProcessBuilder onASmallDisk(ProcessBuilder program) {
        program.command().addAll(0, List.of("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"));
        return program;
    }
}
