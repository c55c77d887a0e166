package dev.gatewright.audit.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gatewright.Gates;
import dev.gatewright.Verdict;
import dev.gatewright.audit.formats.View;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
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
    private static final Gates GATES = Gates.builtIn();
    private static final List<Fact> FACTS = List.of(SuiteRun.builder()
            .suite("é\n😀")
            .exitCode(1)
            .meta(Map.of("seconds", 1.0e10))
            .build());
    private static final Verdict VERDICT = GATES.judge(FACTS);

    @TempDir
    Path folder;

    @Test
    void equal_decisions_of_many_writers_at_once_are_all_kept() throws Exception {
        Path log = folder.resolve("new/log");
        Callable<Path> writer = () -> new Recorder(log).record(GATES, FACTS, VERDICT);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (Future<Path> written : threads.invokeAll(Collections.nCopies(32, writer))) {
                assertThat(written.get()).exists();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(Replay.of(log).run().toText(View.PLAIN)).isEqualTo("32 of 32 decisions verified\n");
        assertThat(log.toFile().list()).hasSize(32 + 1);
        assertThat(log.resolve("packs").toFile().list()).hasSize(1);
    }

    @Test
    void every_digest_is_that_of_plain_bytes() throws IOException {
        Path file = new Recorder(folder).record(GATES, FACTS, VERDICT);
        List<String> lines = Files.readAllLines(file);
        String pack = GATES.pack().digest();

        assertThat(file.toString())
                .endsWith(Digests.hex(Digests.of(lines.get(0) + "\n")).substring(0, 32) + ".jsonl");
        assertThat(Digests.of(lines.get(1) + "\n")).isEqualTo(VERDICT.factsDigest());
        assertThat(Digests.of(Files.readString(new KeptPacks(folder).fileOf(pack))))
                .isEqualTo(pack);
    }

    @Test
    void a_damaged_pack_is_kept_afresh() throws IOException {
        Recorder recorder = new Recorder(folder);
        recorder.record(GATES, FACTS, VERDICT);
        Files.writeString(new KeptPacks(folder).fileOf(GATES.pack().digest()), "{");
        recorder.record(GATES, FACTS, VERDICT);

        assertThat(Replay.of(folder).run().toText(View.PLAIN)).isEqualTo("2 of 2 decisions verified\n");
    }

    @Test
    void a_verdict_of_other_rules_or_facts_is_not_recorded() {
        Recorder recorder = new Recorder(folder);
        Gates other = Gates.builder().set("shadowing.mode", "warn").build();
        assertThatIllegalArgumentException().isThrownBy(() -> recorder.record(other, FACTS, VERDICT));
        assertThatIllegalArgumentException().isThrownBy(() -> recorder.record(GATES, List.of(), VERDICT));
        assertThat(folder).isEmptyDirectory();
    }
}
