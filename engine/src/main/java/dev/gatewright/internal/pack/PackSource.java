package dev.gatewright.internal.pack;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.input.Input;
import dev.gatewright.internal.pack.PackFile.Role;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files of a pack, in the order of their paths. They are read once, so an edit meanwhile changes nothing. */
public record PackSource(List<PackFile> files) {
    private static final int DEEPEST_FILE = 4;

    public PackSource {
        files = files.stream().sorted(Comparator.comparing(PackFile::path)).toList();
    }

    /** The gates in a folder's folders, or the one gate that the folder itself is. Hidden names are passed over. */
    public static PackSource read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RulesException(
                    folder.toString(), "there is no such folder", "make one with `gatewright rules export`");
        }
        List<PackFile> files = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder, DEEPEST_FILE, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : paths.filter(path -> !Files.isDirectory(path)).toList()) {
                String path = folder.relativize(file).toString().replace('\\', '/');
                if (!path.startsWith(".") && !path.contains("/.") && Role.of(path) != Role.OTHER) {
                    files.add(new PackFile(path, file.toString(), Input.of(file).text()));
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw InputException.unreadable(folder.toString(), new IOException(failure.getMessage(), failure));
        }
        if (files.stream()
                .anyMatch(file -> file.role() == Role.GATE && file.gate().isEmpty())) {
            String gate = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
            files.replaceAll(file -> new PackFile(gate + "/" + file.path(), file.origin(), file.text()));
        }
        if (files.stream().allMatch(file -> file.role() == Role.CASES)) {
            throw new RulesException(
                    folder.toString(), "it holds no gates", "give each gate a folder with a gate.yaml and a .drl file");
        }
        return new PackSource(files);
    }

    /** The inverse of {@link #toJson()}; {@code origin} goes before each path in errors. */
    public static PackSource fromJson(Node json, String origin) {
        List<PackFile> files = new ArrayList<>();
        json.entries().forEach((path, text) -> files.add(new PackFile(path, origin + path, text.text())));
        return new PackSource(files);
    }

    /** Each file's text by its path. */
    public Map<String, String> toJson() {
        Map<String, String> json = new LinkedHashMap<>();
        files.forEach(file -> json.put(file.path(), file.text()));
        return json;
    }

    /** This pack with more gates. */
    public PackSource plus(PackSource added) {
        for (PackFile file : added.files) {
            boolean sameGate = !file.gate().isEmpty() && gates().contains(file.gate());
            if (sameGate || files.stream().anyMatch(own -> own.path().equals(file.path()))) {
                throw new RulesException(
                        file.origin(),
                        "the pack already has `" + (sameGate ? file.gate() : file.path()) + "`",
                        "rename it, or edit an exported pack and pass that with --rules");
            }
        }
        return new PackSource(
                Stream.concat(files.stream(), added.files.stream()).toList());
    }

    /** This pack with one file's text replaced. */
    public PackSource with(String path, String text) {
        return new PackSource(files.stream()
                .map(file -> file.path().equals(path) ? file.withText(text) : file)
                .toList());
    }

    /** The ids of the gates. */
    public List<String> gates() {
        return files.stream()
                .filter(file -> file.role() != Role.CASES && file.role() != Role.VOCABULARY)
                .map(PackFile::gate)
                .filter(gate -> !gate.isEmpty())
                .distinct()
                .toList();
    }

    public List<PackFile> files(Role role) {
        return files.stream().filter(file -> file.role() == role).toList();
    }

    public PackFile file(String path) {
        return files.stream().filter(file -> file.path().equals(path)).findAny().orElseThrow();
    }

    /** Of every file that can change a verdict, which cases cannot. */
    public String digest() {
        return Digests.of(decidingText());
    }

    /** The JSON that {@link #digest()} is of, which {@link #fromJson} reads. */
    public String decidingText() {
        Map<String, String> deciding = toJson();
        files(Role.CASES).forEach(file -> deciding.remove(file.path()));
        return Json.write(deciding);
    }
}
