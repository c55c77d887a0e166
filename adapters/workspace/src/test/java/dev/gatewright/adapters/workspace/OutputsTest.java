package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.Step;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputsTest {
    @TempDir
    Path root;

    private Path write(String path, byte[] bytes) throws IOException {
        Path file = root.resolve("work").resolve(path).normalize();
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    private Path write(String path, String text) throws IOException {
        return write(path, text.getBytes(UTF_8));
    }

    private static Step step(String... outputs) {
        return Step.builder().step("rank_hits").outputs(List.of(outputs)).build();
    }

    private List<File> observe(Fact... facts) {
        return WorkingFolder.at(root.resolve("work")).observeOutputs(List.of(facts)).stream()
                .map(File.class::cast)
                .toList();
    }

    private File measure(String path, byte[] bytes) throws IOException {
        write(path, bytes);
        return observe(step(path)).get(0);
    }

    /** The text, in which ¶ is a line end and → a tab, as several programs would save it. */
    private List<File> measureEachForm(String path, String shorthand) throws IOException {
        String text = shorthand.replace('¶', '\n').replace('→', '\t');
        List<File> files = new ArrayList<>();
        for (byte[] bytes : List.of(
                text.getBytes(UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace('\n', '\r').getBytes(UTF_16),
                gzip(text))) {
            files.add(measure(path, bytes));
        }
        return files;
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
                    a.csv     :: 2 :: id,name¶1,a¶2,b
                    a.CSV     :: 0 :: id,name¶
                    a.csv     :: 0 :: # made by x, y¶¶id;name¶# none¶;¶"";""¶
                    a.csv     :: 0 :: sep=;¶id;name¶
                    a.csv     :: 0 :: "long¶name",id¶
                    a.csv     :: 2 :: id;note¶1;"a ""b""¶¶# c"¶2;5" disk, black
                    a.csv     :: 0 :: id,name¶TODO,TODO¶no data available
                    a.csv     :: 1 :: id,note¶NA,TODO
                    a.csv     :: 2 :: name¶ada¶Smith; John
                    a.csv     :: 1 :: ,mass¶0,5
                    a.csv     :: 0 :: Hits¶¶id,name¶
                    a.csv     :: 1 :: Hits,¶May,¶id,name¶1,a
                    a.csv     :: 0 :: {¶"a": 1,¶"b": 2¶}
                    a.csv     :: 0 :: <!DOCTYPE html>¶<p>404</p>
                    a.tsv     :: 1 :: id→name, given, family¶1→a
                    a.tsv     :: 1 :: #chrom→start¶1→5
                    a.csv     :: 1 :: #,name¶1,Ada
                    a.csv     :: 0 :: #,name¶
                    a.csv     :: 2 :: #;name¶#1;Ada¶#2;Bob
                    a.csv     :: 2 :: issue,title¶#12,Crash¶# end of the list¶#15,Hang
                    a.csv     :: 1 :: color¶#ff0000¶# more to come
                    a.csv     :: 0 :: #made by hand¶# only comments
                    a.csv     :: 0 :: #made by hand; checked¶id,name
                    a.csv     :: 0 :: Results¶gene,p
                    a.csv     :: 0 :: Results¶May 2026¶gene,p¶no data
                    a.csv     :: 1 :: Results¶gene;p¶BRCA1;0,5
                    a.csv     :: 2 :: name¶Smith; John¶ada
                    a.csv     :: 0 :: a,b¶a,b
                    a.csv     :: 1 :: a,b¶-,-
                    a.csv     :: 2 :: a,b¶"1"x,2¶3,"never closed
                    a.csv     :: 0 :: | a | b |¶|:--|---|
                    a.csv     :: 1 :: +---+---+¶| a | b |¶+---+---+¶| 1 | 2 |¶+---+---+
                    a.csv     :: 0 :: Empty DataFrame¶Columns: [a, b]¶Index: []
                    a.csv     :: 0 :: [1] gene p¶<0 rows> (or 0-length row.names)
                    a.tsv     :: 0 :: id¶----¶(0 rows)
                    a.csv     :: 0 :: version https://git-lfs.github.com/spec/v1¶oid sha256:00¶size 9
                    a.json    :: 0 :: []
                    a.json    :: 0 :: { }
                    a.json    :: 0 :: null
                    a.json    :: 0 :: "TODO"
                    a.json    :: 0 :: [{}, [], null]
                    a.json    :: 0 :: [{"a": 1}, {"a"
                    a.json    :: 0 :: 42 hits were found
                    a.json    :: 1 :: {"a": {"b": []}, "c": NaN}
                    a.json    :: 3 :: [0, [1, [2]], {"a": 1}]
                    a.jsonl   :: 2 :: {"a": 1}¶¶{}¶[1, 2]¶
                    a.jsonl   :: 0 :: TODO
                    a.mgf     :: 1 :: # x¶BEGIN IONS¶100 5¶END IONS¶BEGIN IONS¶
                    a.mzTab   :: 2 :: MTD→mzTab-version→1.0¶COM→PSM→x¶PSH→seq¶PSM→AK¶SML→1
                    a.mzML    :: 1 :: <mzML><spectrumList count="9"><spectrum/></spectrumList><chromatogram/></mzML>
                    a.mzML    :: 1 :: <mzML><chromatogram/></mzML>
                    a.mzML    :: 0 :: <mzML><spectrumList count="9"/><!-- <spectrum/> --></mzML>
                    a.mzML    :: 0 :: <mzML><spectrum/>
                    a.parquet :: 0 :: these are the results of the run
                    """)
    void records_are_counted_without_headers_and_comments(String path, long records, String text) throws IOException {
        assertThat(measureEachForm(path, text)).extracting(File::records).containsOnly(records);
    }

    @Test
    void an_output_that_passes_a_limit_holds_no_records() throws IOException {
        String deep = "<spectrum>".repeat(201) + "</spectrum>".repeat(201);
        assertThat(measureEachForm("a.mzML", deep)).extracting(File::records).containsOnly(0L);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
                    0 :: # Findings¶¶## Next¶---¶
                    0 :: Findings¶========¶¶1. **TBD**¶<!-- TODO: fill this in -->¶...
                    0 :: final_notes.md
                    0 :: # Title¶Final notes
                    0 :: Output of step rank_hits
                    1 :: The final notes are late.
                    2 :: final_notes¶rank_hits
                    1 :: Three TODO comments remain in the parser.
                    1 :: TODO: the parser drops the last peak
                    1 :: # Findings¶The input data was missing, so nothing was ranked.
                    2 :: #include <a.h>¶結果
                    1 :: 0
                    """)
    void lines_are_counted_without_headings_and_stand_ins(long lines, String text) throws IOException {
        assertThat(measureEachForm("out/final_notes.md", text))
                .extracting(File::lines, File::records)
                .containsOnly(tuple(lines, null));
    }

    @Test
    void a_binary_file_has_unknown_counts_unless_it_is_called_a_table() throws IOException {
        byte[] binary = "PAR1\n\0\0a\nb\nc\nPAR1".getBytes(UTF_8);

        assertThat(measure("a.parquet", binary).toMap()).containsOnlyKeys("type", "path", "exists", "bytes");
        assertThat(measure("a.csv", binary).records()).isZero();
        assertThat(measure("b.csv", Arrays.copyOf(gzip("a\n1\n2\n"), 14)).records())
                .isZero();
    }

    @Test
    void padding_and_a_markdown_fence_change_no_count() throws IOException {
        assertThat(measureEachForm("a.csv", "```csv¶id,name¶1,ada\0\0¶```"))
                .extracting(File::records)
                .containsOnly(1L);
    }

    @Test
    void nothing_outside_the_workspace_exists() throws IOException {
        Path outside = write("../secret/a.txt", "text");
        Path inside = write("real.txt", "text");
        Files.createSymbolicLink(root.resolve("work/out"), outside.getParent());
        Files.createSymbolicLink(root.resolve("work/loop"), Path.of("loop"));
        Files.createSymbolicLink(root.resolve("work/alias.txt"), inside);

        assertThat(observe(step("out/a.txt", "out/", "../secret/a.txt", outside.toString(), "loop", "a\0b")))
                .hasSize(5)
                .noneMatch(File::exists);
        assertThat(observe(step("alias.txt", ".\\x\\..\\real.txt", inside.toString())))
                .extracting(File::bytes)
                .containsExactly(4L, 4L, 4L);
    }

    @Test
    void a_directory_shows_its_files_as_they_are_now() throws IOException {
        write("plots/deep/a.png", "abc");
        write(".gatewright/journal.jsonl", "{}");
        File stale = File.builder().path("plots/gone.png").bytes(9).build();

        assertThat(observe(step("plots/", "./"), stale))
                .extracting(File::path, File::bytes)
                .containsExactly(tuple("plots/deep/a.png", 3L), tuple("plots/gone.png", null));
    }

    @Test
    void a_directory_is_measured_with_or_without_a_separator_and_whatever_a_cache_holds() throws IOException {
        write("out/t.csv", "id,name");
        write("out/a.png", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        for (int i = 0; i < 100; i++) {
            write("out/.cache/" + i, "larger than the table".repeat(9));
        }

        assertThat(observe(step("out")))
                .extracting(File::path, File::exists, File::records, File::lines)
                .contains(
                        tuple("out", false, null, null),
                        tuple("out/t.csv", true, 0L, 1L),
                        tuple("out/a.png", true, 0L, 0L));
    }

    @Test
    void a_missing_output_brings_its_namesakes_and_only_the_latest_plan_counts() throws IOException {
        write("tmp/Top-Hits.tsv", "a");
        write("old.txt", "a");

        assertThat(observe(step("old.txt"), step("out/top_hits.csv")))
                .extracting(File::path, File::exists)
                .containsExactly(tuple("out/top_hits.csv", false), tuple("tmp/Top-Hits.tsv", true));
    }
}
