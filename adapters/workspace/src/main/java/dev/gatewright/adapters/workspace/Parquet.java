package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells a Parquet file from one that is only called so. Its rows are not counted. */
final class Parquet {
    private static final int MARK_BYTES = 4;
    private static final int SMALLEST = 12;

    private Parquet() {}

    static void requireWhole(Path file) throws IOException {
        long size = Files.size(file);
        try (InputStream bytes = Files.newInputStream(file)) {
            if (size <= SMALLEST || !isMarkAfter(0, bytes) || !isMarkAfter(size - 2L * MARK_BYTES, bytes)) {
                throw new Malformed("it is not a whole Parquet file");
            }
        }
    }

    private static boolean isMarkAfter(long gap, InputStream bytes) throws IOException {
        bytes.skipNBytes(gap);
        String mark = new String(bytes.readNBytes(MARK_BYTES), US_ASCII);
        return mark.equals("PAR1") || mark.equals("PARE");
    }
}
