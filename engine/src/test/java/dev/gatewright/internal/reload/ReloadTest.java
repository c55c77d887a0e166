package dev.gatewright.internal.reload;

import static dev.gatewright.Decision.ALLOW;
import static dev.gatewright.Decision.BLOCK;
import static dev.gatewright.Reload.Outcome.REFUSED;
import static dev.gatewright.Reload.Outcome.SWAPPED;
import static dev.gatewright.Reload.Outcome.UNCHANGED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gatewright.Decision;
import dev.gatewright.Gates;
import dev.gatewright.Reload;
import dev.gatewright.Verdict;
import dev.gatewright.errors.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private TinyPack pack;

    @BeforeEach
    void write_a_pack(@TempDir Path root) {
        pack = TinyPack.in(root, 10);
    }

    @Test
    void a_good_edit_is_swapped_in_and_a_snapshot_keeps_the_old_pack() {
        try (Gates gates = pack.builder().build()) {
            Gates before = gates.snapshot();
            pack.write("size.drl", TinyPack.rules(20));
            assertThat(decide(gates)).isEqualTo(BLOCK);

            Reload reload = gates.reload();

            assertThat(reload.outcome()).isEqualTo(SWAPPED);
            assertThat(reload.digest()).isEqualTo(gates.digest()).isNotEqualTo(before.digest());
            assertThat(decide(gates)).isEqualTo(ALLOW);
            assertThat(decide(before)).isEqualTo(BLOCK);
            assertThat(gates.reload().outcome()).isEqualTo(UNCHANGED);
        }
    }

    @Test
    void refuses_rules_that_do_not_compile() {
        assertRefused(pack.builder(), "size.drl", TinyPack.rules(20).replace("Large($l", "Lrage($l"), "Lrage");
    }

    @Test
    void a_failed_compile_does_not_lend_its_types_to_the_next() {
        try (Gates gates = pack.builder().cache(pack.root().resolve("cache")).build()) {
            String asText = TinyPack.rules(20).replace("Large\n    lines : long", "Large\n    lines : String");
            pack.write("size.drl", asText + "rule \"broken\" when Large(lnies == 1) then end");
            assertThat(gates.reload().problems().toString()).contains("lnies");

            pack.write("size.drl", TinyPack.rules(20).replace("Large($lines :", "Large(lines > 0, $lines :"));

            assertThat(gates.reload().problems()).isEmpty();
        }
    }

    @Test
    void refuses_a_rule_that_reads_a_field_it_does_not_own() {
        assertRefused(
                pack.builder(),
                "size.drl",
                TinyPack.rules(20).replace("Large($lines :", "Patch($lines :"),
                "belongs to");
    }

    @Test
    void refuses_rules_that_fail_a_case() {
        assertRefused(pack.builder(), "size.drl", TinyPack.rules(1000), "a huge patch is refused");
    }

    @Test
    void refuses_rules_that_are_not_the_expected_ones() {
        String digest = pack.builder().build().digest();
        assertRefused(pack.builder().expectRules(digest), "size.drl", TinyPack.rules(20), "not the expected");
    }

    @Test
    void refuses_a_range_that_a_setting_in_force_is_outside() {
        String narrowed = TinyPack.GATE.replace("default: 0", "default: 0, max: 1");
        assertRefused(pack.builder().set("size.spare", 2), "gate.yaml", narrowed, "size.spare");
    }

    @Test
    void keeps_the_pack_when_its_folder_is_gone() throws IOException {
        try (Gates gates = pack.builder().build()) {
            Files.move(pack.folder(), pack.root().resolve("elsewhere"));

            assertThat(gates.reload().problems())
                    .extracting(Problem::problem)
                    .containsExactly("there is no such folder or archive");
            assertThat(decide(gates)).isEqualTo(BLOCK);
        }
    }

    @Test
    void later_calls_to_the_builder_do_not_reach_a_reload() {
        Gates.Builder builder = pack.builder();
        try (Gates gates = builder.build()) {
            builder.require("no-such-gate");
            pack.write("size.drl", TinyPack.rules(20));

            assertThat(gates.reload().outcome()).isEqualTo(SWAPPED);
        }
    }

    @Test
    void a_watch_takes_only_files_at_rest_and_reports_each_edit_once() {
        List<Reload.Outcome> heard = new ArrayList<>();
        Watch watch = new Watch(new LivePack(pack.setup()), reload -> heard.add(reload.outcome()));
        Runnable twice = () -> List.of(1, 2).forEach(look -> watch.look());
        twice.run();
        pack.write("size.drl", TinyPack.rules(1000).substring(0, 99));
        watch.look();
        pack.write("size.drl", TinyPack.rules(1000));
        watch.look();
        assertThat(heard).isEmpty();

        twice.run();
        assertThat(heard).containsExactly(REFUSED);

        pack.write("cases.yaml", TinyPack.cases(1001));
        twice.run();
        assertThat(heard).containsExactly(REFUSED, SWAPPED);
    }

    @Test
    void files_that_change_during_the_checks_are_not_swapped_in() {
        LivePack live = new LivePack(pack.setup());
        String before = live.judge().digest();
        pack.write("size.drl", TinyPack.rules(20));
        LivePack.Look halfway = live.look();
        pack.write("size.drl", TinyPack.rules(1000));

        assertThat(live.take(halfway)).isEmpty();
        assertThat(live.judge().digest()).isEqualTo(before);
    }

    @Test
    void watched_gates_take_an_edit_and_stop_when_closed() throws InterruptedException {
        BlockingQueue<Thread> heardOn = new LinkedBlockingQueue<>();
        Gates gates = pack.builder()
                .watch(reload -> heardOn.add(Thread.currentThread()))
                .build();
        pack.write("size.drl", TinyPack.rules(20));
        Thread watcher = heardOn.poll(2, MINUTES);
        assertThat(decide(gates)).isEqualTo(ALLOW);

        gates.close();
        watcher.join(MINUTES.toMillis(1));

        assertThat(watcher.isAlive()).isFalse();
        assertThatIllegalStateException().isThrownBy(gates::reload);
    }

    @Test
    void no_verdict_has_the_digest_of_one_pack_and_the_findings_of_another() {
        try (Gates gates = pack.builder().build()) {
            Map<String, Long> limits = new HashMap<>(Map.of(gates.digest(), 10L));
            CompletableFuture<Void> edits = CompletableFuture.runAsync(() -> {
                for (int limit : List.of(20, 10, 20, 10, 20)) {
                    pack.write("size.drl", TinyPack.rules(limit));
                    assertThat(gates.reload().outcome()).isEqualTo(SWAPPED);
                }
            });
            while (!edits.isDone()) {
                Verdict verdict = gates.judge(TinyPack.patch(gates, 500));
                assertThat(verdict.findings().get(0).data())
                        .containsEntry("limit", limits.getOrDefault(verdict.rulesDigest(), 20L));
            }
            edits.join();
        }
    }

    private void assertRefused(Gates.Builder builder, String file, String text, String reason) {
        try (Gates gates = builder.build()) {
            String before = gates.digest();
            pack.write(file, text);

            Reload reload = gates.reload();

            assertThat(reload.outcome()).isEqualTo(REFUSED);
            assertThat(reload.problems().toString()).contains(reason);
            assertThat(reload.digest()).isEqualTo(before).isEqualTo(gates.digest());
            assertThat(decide(gates)).isEqualTo(BLOCK);
        }
    }

    private static Decision decide(Gates gates) {
        return gates.judge(TinyPack.patch(gates, 15)).decision();
    }
}
