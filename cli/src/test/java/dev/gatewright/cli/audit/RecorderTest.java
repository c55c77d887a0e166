package dev.gatewright.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Verdict;
import dev.gatewright.cli.Cli;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private static final Judge JUDGE = new Setup().load();
    private static final List<Fact> FACTS = List.of(SuiteRun.builder()
            .suite("é\n😀")
            .exitCode(1)
            .meta(Map.of("seconds", 1.0e10))
            .build());
    private static final Verdict VERDICT = JUDGE.judge(FACTS, null);

    @TempDir
    Path folder;

    @Test
    void equal_decisions_of_many_writers_at_once_are_all_kept() throws Exception {
        Path log = folder.resolve("new/log");
        Callable<Path> writer = () -> new Recorder(log).record(JUDGE, FACTS, VERDICT);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<Path> written : threads.invokeAll(Collections.nCopies(32, writer))) {
                assertThat(written.get()).exists();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(Cli.in(folder).run("replay", "--verify", "new/log").out())
                .isEqualTo("32 of 32 decisions verified\n");
        assertThat(log.toFile().list()).hasSize(32 + 1);
        assertThat(log.resolve("packs").toFile().list()).hasSize(1);
    }

    @Test
    void every_digest_is_that_of_plain_bytes() throws IOException {
        Path file = new Recorder(folder).record(JUDGE, FACTS, VERDICT);
        List<String> lines = Files.readAllLines(file);
        String pack = JUDGE.pack().manifest().digest();

        assertThat(file.toString())
                .endsWith(Digests.hex(Digests.of(lines.get(0) + "\n")).substring(0, 32) + ".jsonl");
        assertThat(Digests.of(lines.get(1) + "\n")).isEqualTo(VERDICT.factsDigest());
        assertThat(Digests.of(Files.readString(new KeptPacks(folder).fileOf(pack))))
                .isEqualTo(pack);
    }

    @Test
    void a_damaged_pack_is_kept_afresh() throws IOException {
        Recorder recorder = new Recorder(folder);
        recorder.record(JUDGE, FACTS, VERDICT);
        Files.writeString(new KeptPacks(folder).fileOf(JUDGE.pack().manifest().digest()), "{");
        recorder.record(JUDGE, FACTS, VERDICT);

        assertThat(Cli.in(folder).run("replay", "--verify", ".").out()).isEqualTo("2 of 2 decisions verified\n");
    }
}
