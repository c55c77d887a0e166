package dev.gatewright.internal.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.compile.PackCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackCacheTest {
    private static final String RULE = """
            rule "no rollback" @finding("rolled-back") @effect("block") @remedy("Go on.")
            when Rollback($drive : drive) then findings.about($drive); end
            """;
    private static final CompiledPack PACK = PackCompiler.compile(source(RULE));
    private static final String DIGEST = PACK.manifest().digest();

    @TempDir
    Path root;

    @Test
    void a_stored_pack_is_found_whole_and_only_by_its_digest() {
        PackCache cache = new PackCache(root, "");
        cache.store(PACK);
        assertThat(cache.find(DIGEST).orElseThrow().entries()).containsExactlyEntriesOf(PACK.entries());
        assertThat(cache.find(source(RULE + "// edited").digest())).isEmpty();
    }

    @Test
    void an_old_entry_goes_when_another_is_stored() throws IOException {
        PackCache cache = new PackCache(root, "");
        cache.store(PACK);
        Files.setLastModifiedTime(entries().get(0), FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
        cache.store("another", PACK.entries());

        assertThat(cache.find(DIGEST)).isEmpty();
        assertThat(entries()).hasSize(1);
    }

    @Test
    void line_ends_do_not_change_a_digest() {
        assertThat(source(RULE.replace("\n", "\r\n")).digest()).isEqualTo(DIGEST);
    }

    @Test
    void a_cut_or_changed_entry_is_a_miss_and_is_replaced() throws IOException {
        PackCache cache = new PackCache(root, "");
        cache.store(PACK);
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        byte[] changed = whole.clone();
        changed[changed.length / 2] ^= 1;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 9), changed)) {
            Files.write(entry, damaged);
            assertThat(cache.find(DIGEST)).isEmpty();
            cache.store(PACK);
            assertThat(cache.find(DIGEST)).isPresent();
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void a_folder_that_others_could_write_is_not_trusted() throws IOException {
        PackCache cache = new PackCache(root, "");
        cache.store(PACK);
        assertThat(Files.getPosixFilePermissions(root.resolve("packs")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        Files.setPosixFilePermissions(root.resolve("packs"), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(cache.find(DIGEST)).isEmpty();
    }

    @Test
    void a_cache_that_cannot_be_written_is_only_a_miss() throws IOException {
        PackCache cache = new PackCache(Files.createFile(root.resolve("a-file")), "");
        cache.store(PACK);
        assertThat(cache.find(DIGEST)).isEmpty();
    }

    @Test
    void writers_at_once_never_show_a_reader_half_an_entry() throws IOException {
        new PackCache(root, "").store(PACK);
        assertThat(IntStream.range(0, 40).parallel().mapToObj(writer -> {
                    new PackCache(root, "").store(PACK);
                    return new PackCache(root, "").find(DIGEST).isPresent();
                }))
                .containsOnly(true);
        assertThat(entries()).hasSize(1);
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(root.resolve("packs"))) {
            return files.toList();
        }
    }

    private static PackSource source(String rules) {
        return new PackSource(List.of(
                new PackFile("calm/gate.yaml", "", "summary: No rollbacks.\napplies_to: [rollback]"),
                new PackFile("calm/calm.drl", "", rules)));
    }
}
