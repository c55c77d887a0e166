package dev.gatewright.adapters.journal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.CompletionClaim;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
    private static final Fact PASS =
            SuiteRun.builder().suite("unit").exitCode(0).build();
    private static final Fact FAILURE =
            SuiteRun.builder().suite("é").exitCode(1).build();
    private static final Fact CLAIM = CompletionClaim.builder().build();

    @TempDir
    Path folder;

    private Path file;
    private Journal journal;

    @BeforeEach
    void name_the_journal() {
        file = folder.resolve("journal.jsonl");
        journal = Journal.at(file);
    }

    private void tear(String line) throws IOException {
        Files.writeString(file, PASS.toJson() + "\n" + line.replace('\'', '"'));
    }

    @Test
    void appends_are_plain_json_lines_in_a_folder_that_is_made_for_them() {
        Journal nested = Journal.at(folder.resolve("a/b/journal.jsonl"));

        assertThat(nested.append(PASS)).isEmpty();
        assertThat(nested.append(List.of(FAILURE, CLAIM))).isEmpty();

        assertThat(nested.read()).containsExactly(PASS, FAILURE, CLAIM);
        assertThat(nested.path())
                .content(UTF_8)
                .isEqualTo(PASS.toJson() + "\n" + FAILURE.toJson() + "\n" + CLAIM.toJson() + "\n");
    }

    @Test
    void a_missing_journal_is_an_error_and_an_empty_one_has_no_facts() throws IOException {
        assertThatThrownBy(journal::read).hasMessageContaining("no such file");
        Files.createFile(file);
        assertThat(journal.read()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'type':'completion_claim'}", "{\n 'type': 'completion_claim'\n}"})
    void a_whole_fact_that_lacks_its_line_end_is_not_torn(String last) throws IOException {
        tear(last);

        assertThat(journal.read()).containsExactly(PASS, CLAIM);
        assertThat(journal.append(FAILURE)).isEmpty();
        assertThat(journal.read()).containsExactly(PASS, CLAIM, FAILURE);
    }

    @Test
    void a_torn_line_is_refused_until_an_append_sets_it_aside() throws IOException {
        Files.writeString(folder.resolve("journal.jsonl.torn-1"), "older");
        tear("{'type':'waiver','co");
        assertThatThrownBy(journal::read).hasMessageStartingWith(file + ":2: the last line is torn");

        assertThat(journal.append(CLAIM).orElseThrow().problem()).endsWith("journal.jsonl.torn-2");

        assertThat(journal.read()).containsExactly(PASS, CLAIM);
        assertThat(folder.resolve("journal.jsonl.torn-1")).hasContent("older");
        assertThat(folder.resolve("journal.jsonl.torn-2")).hasContent("{\"type\":\"waiver\",\"co");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    {'ty                                                | unit    | 0
                    {'type':'suite_run','suite':'in                     | unit    | 0
                    {'type':'suite_run','exit_code':0,'pas              | default | 0
                    {'type':'suite_run','suite':'e2e','scope':['a','b   | e2e     | 0
                    {'type':'suite_run','suite':'e2e','scope':['a'],'e  | e2e     | 1
                    """)
    void a_torn_test_run_becomes_a_failure(String line, String suite, int filters) throws IOException {
        tear(line);

        assertThat(journal.append(CLAIM).orElseThrow().problem()).endsWith("counts as failed");

        SuiteRun standIn = (SuiteRun) journal.read().get(1);
        assertThat(standIn.suite()).isEqualTo(suite);
        assertThat(standIn.scope()).hasSize(filters);
        assertThat(standIn.exitCode()).isEqualTo(-1);
        assertThat(standIn.ref()).isEqualTo(file + ".torn-1");
    }

    @Test
    void a_torn_build_becomes_a_failure() throws IOException {
        tear("{'type':'build_cycle','drive':'web','errors':[");

        journal.append(CLAIM);

        BuildCycle standIn = (BuildCycle) journal.read().get(1);
        assertThat(standIn.drive()).isEqualTo("web");
        assertThat(standIn.errors()).hasSize(1);
    }

    @Test
    void an_append_that_is_cut_at_any_byte_shows_all_its_facts_or_is_torn() throws IOException {
        List<byte[]> writes = new ArrayList<>();
        Append.write(writes::add, new byte[0], "", List.of(PASS, FAILURE));
        byte[] draft = writes.get(0);
        byte[] lines = writes.get(1);

        for (int cut = 1; cut <= draft.length; cut++) {
            Files.write(file, Arrays.copyOf(draft, cut));
            assertThatThrownBy(journal::read).hasMessageContaining("torn");

            byte[] halfOverwritten = draft.clone();
            System.arraycopy(lines, 0, halfOverwritten, 0, cut);
            Files.write(file, halfOverwritten);
            assertThat(journal.read()).containsExactly(PASS, FAILURE);
        }
    }

    @Test
    void a_write_that_fails_puts_the_old_bytes_back() {
        byte[] torn = "{\"ty".getBytes(UTF_8);
        List<byte[]> writes = new ArrayList<>();
        Append.Tail fullDisk = bytes -> {
            writes.add(bytes);
            if (bytes.length > torn.length) {
                throw new IOException("No space left on device");
            }
        };

        assertThatThrownBy(() -> Append.write(fullDisk, torn, "", List.of(PASS)))
                .hasMessage("No space left on device");
        assertThat(writes).last().isEqualTo(torn);
    }

    @Test
    void a_file_that_an_append_would_damage_is_left_alone() throws IOException {
        assertRefused(("[" + PASS.toJson() + "]").getBytes(UTF_8), "it is a JSON array");
        assertRefused(PASS.toJson().getBytes(UTF_16), "save it as UTF-8");
        assertRefused(new byte[] {0x1F, (byte) 0x8B, 8}, "decompress it");
        assertRefused("my notes".getBytes(UTF_8), "it is not a journal");
        assertRefused("{\"format\": 2}\n".getBytes(UTF_8), "a newer format");
    }

    private void assertRefused(byte[] content, String why) throws IOException {
        Files.write(file, content);
        assertThatThrownBy(() -> journal.append(CLAIM))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(why);
        assertThat(file).hasBinaryContent(content);
    }

    @Test
    void a_thread_that_was_interrupted_can_still_append() {
        Thread.currentThread().interrupt();
        journal.append(FAILURE);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(journal.read()).containsExactly(FAILURE);
    }
}
