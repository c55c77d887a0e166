package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackArchiveTest {
    private static final PackSource SOURCE = new PackSource(List.of(
            new PackFile("lag/gate.yaml", "", "summary: Größe"),
            new PackFile("lag/cases.yaml", "", "[]"),
            new PackFile("size/ours/gate.yaml", "", "extends: size")));

    @TempDir
    Path folder;

    @Test
    void a_pinned_archive_gives_its_files_back() throws IOException {
        byte[] archive = PackArchive.write(SOURCE);
        assertThat(read(archive, PackArchive.pinOf(archive)).toJson()).isEqualTo(SOURCE.toJson());
    }

    @Test
    void another_archive_or_a_malformed_pin_is_refused() {
        byte[] archive = PackArchive.write(SOURCE);
        byte[] edited = PackArchive.write(SOURCE.with("lag/cases.yaml", "[1]"));
        assertThatThrownBy(() -> read(edited, PackArchive.pinOf(archive)))
                .hasMessageContaining("and is pinned to sha256=");
        assertThatThrownBy(() -> read(archive, "#sha256=")).hasMessageContaining("is no pin");
        assertThatThrownBy(() -> PackSource.read(Path.of(folder + "#sha256=0")))
                .hasMessageContaining("a folder cannot be pinned");
    }

    @Test
    void a_cut_or_damaged_archive_gives_no_part_of_its_gates() {
        byte[] archive = PackArchive.write(SOURCE);
        byte[] damaged =
                new String(archive, ISO_8859_1).replace("summary", "summery").getBytes(ISO_8859_1);
        for (byte[] bytes : List.of(Arrays.copyOf(archive, archive.length / 2), damaged, new byte[0])) {
            assertThatThrownBy(() -> read(bytes, "")).hasMessageContaining("nor a whole zip archive");
        }
    }

    @ParameterizedTest
    @CsvSource({"gate.yaml, team/gate.yaml", "lag/gate.yaml, lag/gate.yaml", "gates-1.0/lag/gate.yaml, lag/gate.yaml"})
    void a_zip_from_another_tool_is_read_as_its_folder_would_be(String entry, String path) throws IOException {
        assertThat(read(zipOf(entry, "__MACOSX/._gate.yaml", "README.md"), "").toJson())
                .containsOnlyKeys(path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../lag/a.drl", "/lag/a.drl", "C:/lag/a.drl", "./lag/gate.yaml"})
    void a_path_that_an_export_could_not_safely_write_is_refused(String entry) {
        assertThatThrownBy(() -> read(zipOf("lag/gate.yaml", entry), ""))
                .hasMessageContaining("make the archive again");
    }

    private PackSource read(byte[] archive, String pin) throws IOException {
        Files.write(folder.resolve("team.zip"), archive);
        return PackSource.read(folder.resolve("team.zip" + pin));
    }

    private static byte[] zipOf(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write("summary: A gate.".getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
