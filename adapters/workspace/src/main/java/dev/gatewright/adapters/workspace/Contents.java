package dev.gatewright.adapters.workspace;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.File;
import dev.gatewright.input.Input;
import dev.gatewright.text.LineStarts;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Measures what a file holds. It streams, and has no limit on size, since data files of many gigabytes are usual. */
final class Contents {
    private interface Counter<T> {
        T count(Reader text) throws IOException;
    }

    private static final Map<String, Counter<Long>> RECORDS = Map.of(
            "csv", Table::records,
            "tsv", Table::records,
            "json", JsonRecords::inDocument,
            "jsonl", JsonRecords::inLines,
            "ndjson", JsonRecords::inLines,
            "mgf", Spectra::inMgf,
            "mzml", Spectra::inMzMl,
            "mztab", Spectra::inMzTab);

    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/v1";

    private Contents() {}

    /** Sets {@code bytes}, and {@code records} and {@code lines} where they can be known. */
    static void measure(Path file, String path, List<String> steps, File.Builder fact) throws IOException {
        fact.bytes(Files.size(file));
        List<String> ownNames = new ArrayList<>(steps);
        ownNames.addAll(List.of(path, name(path), stem(path)));
        String suffix = suffix(path);
        Counter<Long> records = RECORDS.get(suffix);
        try {
            if (read(file, text -> LFS_POINTER.equals(new LineStarts(text).next()))) {
                fact.records(0).lines(0).meta(Map.of("problem", "it is a Git LFS pointer"));
                return;
            }
            fact.lines(read(file, text -> Prose.lines(new LineStarts(text), ownNames))
                    .orElse(null));
            if (records != null) {
                fact.records(read(file, records));
            } else if (suffix.equals("parquet")) {
                Parquet.requireWhole(file);
            }
        } catch (Malformed malformed) {
            // An unknown count never blocks, so a file that is not what it is called must count as holding nothing.
            fact.records(0).meta(Map.of("problem", String.valueOf(malformed.getMessage())));
        } catch (IOException | InputException failure) {
            if (!Input.of(file).isCompressed()) {
                throw failure;
            }
            fact.records(0).lines(0).meta(Map.of("problem", "its gzip data is damaged"));
        }
    }

    /** The file's name up to its suffixes. */
    static String stem(String path) {
        String name = name(path);
        int dot = name.indexOf('.', 1);
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String suffix(String path) {
        String name = name(path).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    private static <T> T read(Path file, Counter<T> counter) throws IOException {
        try (Reader text = Input.of(file).withoutSizeLimit().lenientReader()) {
            return counter.count(text);
        }
    }
}
