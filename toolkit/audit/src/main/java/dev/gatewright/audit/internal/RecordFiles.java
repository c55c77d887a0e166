package dev.gatewright.audit.internal;

import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The files in a folder that should be records, by name and so oldest first. Subfolders count, since a CI system
 * unpacks each run's records into one of its own.
 *
 * @param passedOver how many other files there are, beside the kept packs and hidden files
 */
public record RecordFiles(List<Path> files, int passedOver) {
    private static final Pattern JSON_LINES = Pattern.compile("(?is).*\\.jsonl(\\.gz)?");
    private static final Pattern RECORD = Pattern.compile("(?is).*Z-\\p{XDigit}{32}\\.jsonl(\\.gz)?");
    private static final Pattern KEPT_PACK = Pattern.compile("\\p{XDigit}{64}\\.json");

    /** Of a folder, or of one record. Refuses a folder that has none. */
    public static RecordFiles in(Path records) {
        if (Files.isRegularFile(records)) {
            return new RecordFiles(List.of(records), 0);
        }
        List<Path> files = new ArrayList<>();
        int passedOver = collect(records, JSON_LINES, files);
        if (files.isEmpty()) {
            throw new InputException(
                    records.toString(), "it holds no records", "name the folder that `--record` wrote");
        }
        files.sort(Comparator.comparing(Path::getFileName).thenComparing(Comparator.naturalOrder()));
        return new RecordFiles(files, passedOver);
    }

    /** At the top, JSON Lines under any name may be a renamed record. Further down, they may be anyone's. */
    private static int collect(Path folder, Pattern wanted, List<Path> files) {
        int passedOver = 0;
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                // A hidden file is one that is still being written, or someone else's.
                if (name.startsWith(".") || KEPT_PACK.matcher(name).matches()) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    passedOver += collect(entry, RECORD, files);
                } else if (wanted.matcher(name).matches() && (Files.isRegularFile(entry) || Files.notExists(entry))) {
                    files.add(entry);
                } else {
                    passedOver++;
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
        return passedOver;
    }
}
