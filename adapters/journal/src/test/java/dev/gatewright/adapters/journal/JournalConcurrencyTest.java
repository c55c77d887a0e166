package dev.gatewright.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.HookEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalConcurrencyTest {
    private static final int FACTS_IN_AN_APPEND = 3;

    @TempDir
    Path folder;

    /** Appends as often as it is told, and prints a line after each append. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] args) {
            for (int number = 0; number < Integer.parseInt(args[2]); number++) {
                Journal.at(Path.of(args[0])).append(batch(args[1], number));
                System.out.println(number);
            }
        }
    }

    private static List<Fact> batch(String writer, int number) {
        return IntStream.range(0, FACTS_IN_AN_APPEND)
                .<Fact>mapToObj(part -> HookEvent.builder()
                        .session(writer)
                        .event(number + "." + part)
                        .build())
                .toList();
    }

    private static Process start(Journal journal, String name, int appends) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Writer.class.getName(),
                        journal.path().toString(),
                        name,
                        String.valueOf(appends))
                .start();
    }

    @Test
    void twenty_writers_lose_no_fact_and_no_reader_sees_half_an_append() throws Exception {
        Journal journal = Journal.at(folder.resolve("new/journal.jsonl"));
        int appends = 10;
        List<Callable<Integer>> writers = new ArrayList<>();
        for (int writer = 0; writer < 20; writer++) {
            String name = "w" + writer;
            boolean isProcess = writer < 4;
            writers.add(() -> isProcess ? start(journal, name, appends).waitFor() : write(journal, name, appends));
        }

        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Integer> exitCode : threads.invokeAll(writers)) {
            assertThat(exitCode.get()).isZero();
        }
        threads.shutdown();

        assertThat(journal.read()).hasSize(20 * appends * FACTS_IN_AN_APPEND).doesNotHaveDuplicates();
    }

    private static int write(Journal journal, String name, int appends) {
        for (int number = 0; number < appends; number++) {
            journal.append(batch(name, number));
            assertThat(journal.read().size() % FACTS_IN_AN_APPEND).isZero();
        }
        return 0;
    }

    @Test
    void a_kill_loses_no_acknowledged_fact() throws Exception {
        Journal journal = Journal.at(folder.resolve("journal.jsonl"));
        Process writer = start(journal, "victim", Integer.MAX_VALUE);
        List<Fact> acknowledged = new ArrayList<>();
        try (BufferedReader lines = writer.inputReader(UTF_8)) {
            for (int read = 0; read < 20; read++) {
                acknowledged.addAll(batch("victim", Integer.parseInt(lines.readLine())));
            }
        } finally {
            writer.destroyForcibly().waitFor();
        }

        journal.append(CompletionClaim.builder().build());

        List<Fact> facts = journal.read();
        assertThat(facts.subList(0, acknowledged.size())).isEqualTo(acknowledged);
        assertThat(facts.size() % FACTS_IN_AN_APPEND).isOne();
    }
}
