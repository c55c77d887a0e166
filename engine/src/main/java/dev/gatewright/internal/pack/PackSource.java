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
import java.util.Set;
import java.util.stream.Stream;

/** The files of a pack, in the order of their paths. They are read once, so an edit meanwhile changes nothing. */
public record PackSource(List<PackFile> files) {
    private static final int DEEPEST_FILE = 4;

    public PackSource {
        files = files.stream().sorted(Comparator.comparing(PackFile::path)).toList();
    }

    /**
     * The gates in a folder's folders, or the one gate that the folder itself is, or those of an {@link PackArchive
     * archive}. Hidden names are passed over.
     */
    public static PackSource read(Path pack) {
        return Files.isDirectory(pack) ? readFolder(pack) : PackArchive.read(pack);
    }

    private static PackSource readFolder(Path folder) {
        List<PackFile> files = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder, DEEPEST_FILE, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : paths.filter(path -> !Files.isDirectory(path)).toList()) {
                String path = folder.relativize(file).toString().replace('\\', '/');
                if (takesPart(path)) {
                    files.add(new PackFile(path, file.toString(), Input.of(file).text()));
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        } catch (UncheckedIOException failure) {
            throw InputException.unreadable(folder.toString(), new IOException(failure.getMessage(), failure));
        }
        return of(files, String.valueOf(folder.toAbsolutePath().normalize().getFileName()), folder.toString());
    }

    static boolean takesPart(String path) {
        return !path.startsWith(".") && !path.contains("/.") && Role.of(path) != Role.OTHER;
    }

    /** The files of a folder or an archive, whose {@code name} is the gate's id if it holds just one. */
    static PackSource of(List<PackFile> found, String name, String place) {
        List<PackFile> files = new ArrayList<>(found);
        if (files.stream()
                .anyMatch(file -> file.role() == Role.GATE && file.gate().isEmpty())) {
            files.replaceAll(file -> new PackFile(name + "/" + file.path(), file.origin(), file.text()));
        }
        if (files.stream().allMatch(file -> file.role() == Role.CASES)) {
            throw new RulesException(
                    place, "it holds no gates", "give each gate a folder with a gate.yaml and a .drl file");
        }
        return new PackSource(Extension.moveIntoGates(files));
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

    /** This pack with more gates and extensions. */
    public PackSource plus(PackSource added) {
        List<Extension> extensions = Extension.in(added);
        List<String> taken = wholeGates();
        for (PackFile file : added.files) {
            if (taken.contains(file.gate()) && extensions.stream().noneMatch(extension -> extension.holds(file))) {
                throw new RulesException(
                        file.origin(),
                        "the pack already has `" + file.gate() + "`",
                        "rename it, or write `extends: " + file.gate() + "` in its gate.yaml to change that gate");
            }
            if (files.stream().anyMatch(own -> own.path().equals(file.path()))) {
                throw new RulesException(
                        file.origin(),
                        "the pack already has `" + file.path() + "`",
                        "rename it, or edit an exported pack and pass that with --rules");
            }
        }
        return new PackSource(
                Stream.concat(files.stream(), added.files.stream()).toList());
    }

    /** This pack with more gates and extensions, each in place of any of the same name. */
    public PackSource replacing(PackSource added) {
        List<String> gates = added.wholeGates();
        List<Extension> extensions = Extension.in(added);
        Set<String> paths = added.toJson().keySet();
        return new PackSource(files.stream()
                        .filter(file -> !gates.contains(file.gate()) && !paths.contains(file.path()))
                        .filter(file -> extensions.stream().noneMatch(extension -> extension.holds(file)))
                        .toList())
                .plus(added);
    }

    /** The gates that it holds, and not only extends. */
    private List<String> wholeGates() {
        List<Extension> extensions = Extension.in(this);
        return new PackSource(files.stream()
                        .filter(file -> extensions.stream().noneMatch(extension -> extension.holds(file)))
                        .toList())
                .gates();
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
