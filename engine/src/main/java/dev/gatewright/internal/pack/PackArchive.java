package dev.gatewright.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.input.Input;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * A pack as one zip file. A path that ends in {@code #sha256=HEX} pins it: that is the digest of the file's bytes, and is
 * checked before anything is unpacked.
 */
public final class PackArchive {
    private static final String PIN = "#sha256=";
    /** So that the same files give the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private PackArchive() {}

    /** It is not compressed, since one zlib's output differs from another's, and the pin with it. */
    public static byte[] write(PackSource source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (PackFile file : source.files()) {
                byte[] text = file.text().getBytes(UTF_8);
                ZipEntry entry = new ZipEntry(file.path());
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(TIME);
                entry.setSize(text.length);
                entry.setCrc(checksum(text));
                zip.putNextEntry(entry);
                zip.write(text);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** What follows the path of an archive with these bytes, to pin it. */
    public static String pinOf(byte[] archive) {
        return PIN + HexFormat.of().formatHex(Digests.start().digest(archive));
    }

    static PackSource read(Path named) {
        String lastName = String.valueOf(named.getFileName());
        int mark = Files.exists(named) ? -1 : lastName.lastIndexOf('#');
        Path file = mark < 0 ? named : named.resolveSibling(lastName.substring(0, mark));
        if (!Files.isRegularFile(file)) {
            throw Files.isDirectory(file)
                    ? new RulesException(
                            file.toString(),
                            "a folder cannot be pinned",
                            "make an archive of it with `gatewright rules archive`")
                    : new RulesException(
                            file.toString(),
                            "there is no such folder or archive",
                            "make one with `gatewright rules export`");
        }
        try {
            Limits.TEXT_CHARACTERS.check(Files.size(file), file.toString());
            byte[] bytes = Files.readAllBytes(file);
            if (mark >= 0) {
                checkPin(file, lastName.substring(mark), pinOf(bytes));
            }
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
            return withoutWrapper(unpack(file, bytes), name, file);
        } catch (IOException failure) {
            throw InputException.unreadable(file.toString(), failure);
        }
    }

    private static void checkPin(Path file, String wanted, String found) {
        if (!wanted.matches(PIN + "\\p{XDigit}{64}")) {
            throw new RulesException(
                    file.toString(),
                    Spelling.quote(wanted) + " is no pin",
                    "write `" + PIN + "` and the 64 digits that `gatewright rules archive` or `sha256sum` prints");
        }
        if (!wanted.equalsIgnoreCase(found)) {
            throw new RulesException(
                    file.toString(),
                    "it has " + found.substring(1) + ", and is pinned to " + wanted.substring(1),
                    "restore the archive, or review the new one and then renew the pin");
        }
    }

    private static List<PackFile> unpack(Path file, byte[] bytes) {
        Map<String, PackFile> files = new TreeMap<>();
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            long unpacked = 0;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String path = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
                String origin = file + "!" + path;
                if (path.matches("/.*|.*:.*|(.*/)?\\.\\./.*") || files.containsKey(path)) {
                    throw new RulesException(
                            origin, "this path is there twice, or leads out of the archive", "make the archive again");
                }
                if (!entry.isDirectory() && PackSource.takesPart(path)) {
                    unpacked += entry.getSize();
                    Limits.TEXT_CHARACTERS.check(unpacked, file.toString());
                    files.put(
                            path,
                            new PackFile(
                                    path,
                                    origin,
                                    Input.of(origin, contentOf(entry, zip)).text()));
                }
            }
        } catch (IOException damaged) {
            throw new RulesException(
                    file.toString(),
                    "it is neither a folder nor a whole zip archive",
                    "name the folder of gates, or make an archive of it with `gatewright rules archive`");
        }
        return List.copyOf(files.values());
    }

    private static byte[] contentOf(ZipArchiveEntry entry, ZipFile zip) throws IOException {
        try (InputStream stream = zip.getInputStream(entry)) {
            byte[] content = stream.readNBytes((int) entry.getSize());
            if (checksum(content) != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return content;
        }
    }

    /** {@code zip -r} and a forge's download put one folder around the pack. */
    private static PackSource withoutWrapper(List<PackFile> files, String name, Path file) {
        List<String> tops = files.stream().map(PackFile::gate).distinct().toList();
        if (tops.size() != 1 || tops.get(0).isEmpty()) {
            return PackSource.of(files, name, file.toString());
        }
        String top = tops.get(0);
        List<PackFile> inside = files.stream()
                .map(one -> new PackFile(one.path().substring(top.length() + 1), one.origin(), one.text()))
                .toList();
        return PackSource.of(inside, top, file.toString());
    }

    private static long checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }
}
