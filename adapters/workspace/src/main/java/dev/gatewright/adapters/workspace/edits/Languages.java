package dev.gatewright.adapters.workspace.edits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.FileKind;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import dev.gatewright.text.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What marks a kind of file, a test, a skip, an assertion and a suppression. Immutable and safe to share between threads. */
public final class Languages {
    private static final String COMMON = "common";
    private static final List<String> SHIPPED = List.of(
            COMMON,
            "python",
            "javascript",
            "java",
            "kotlin",
            "go",
            "rust",
            "ruby",
            "csharp",
            "php",
            "swift",
            "c-family",
            "scripts",
            "markup");

    /** A path is of the first kind that claims it. */
    private static final List<FileKind> PRECEDENCE = List.of(
            FileKind.BY_PRODUCT,
            FileKind.CI,
            FileKind.TEST_CONFIG,
            FileKind.TEST,
            FileKind.SOURCE,
            FileKind.DOCS,
            FileKind.DATA);

    private static final class Shipped {
        static final Languages ALL = load();
    }

    private record Claim(FileKind kind, Globs globs) {}

    private final Map<String, Language> byName;
    private final List<Claim> claims;

    private Languages(Map<String, Language> byName, List<Claim> claims) {
        this.byName = byName;
        this.claims = claims;
    }

    /** The languages that ship with Gatewright. */
    public static Languages builtIn() {
        return Shipped.ALL;
    }

    /**
     * These, and each {@code NAME.yaml} in a folder, which need not exist. A file adds to the language of its name, or
     * else describes a new one. Its {@code kinds} come before the shipped ones.
     *
     * @throws InputException if a file is malformed
     */
    public Languages with(Path folder) {
        if (!Files.isDirectory(folder)) {
            return this;
        }
        Map<String, Node> documents = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(".yaml") || name.endsWith(".yml")) {
                    Node document = Yaml.read(file.toString(), Input.of(file).text());
                    Language.check(document);
                    if (documents.put(name.substring(0, name.lastIndexOf('.')), document) != null) {
                        throw new InputException(file.toString(), "two files describe this language", "keep one");
                    }
                }
            }
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
        return with(documents);
    }

    /** The kind of a file, by its path in the project. What no language claims is source. */
    public FileKind kindOf(String path) {
        return claims.stream()
                .filter(claim -> claim.globs().match(path))
                .map(Claim::kind)
                .findFirst()
                .map(kind -> kind == FileKind.DATA || kind == FileKind.DOCS ? orSnapshot(path, kind) : kind)
                .orElseGet(() -> orSnapshot(path, FileKind.SOURCE));
    }

    Language of(String path) {
        return byName.values().stream()
                .filter(language -> language.isOf(path))
                .findFirst()
                .orElse(Language.UNKNOWN);
    }

    boolean knows(String path) {
        return byName.values().stream().anyMatch(language -> language.isOf(path));
    }

    /** Code is no snapshot, whatever its folder is called. */
    boolean isSnapshot(String path) {
        return byName.values().stream().anyMatch(language -> language.isSnapshot(path))
                && of(path).marks(Sign.TESTS).isEmpty();
    }

    Language common() {
        return Objects.requireNonNull(byName.get(COMMON));
    }

    private FileKind orSnapshot(String path, FileKind kind) {
        return isSnapshot(path) ? FileKind.TEST : kind;
    }

    private Languages with(Map<String, Node> documents) {
        Map<String, Language> languages = new LinkedHashMap<>();
        List<Claim> added = new ArrayList<>();
        documents.forEach((name, document) -> {
            languages.put(name, byName.getOrDefault(name, Language.UNKNOWN).with(document));
            Language.kindsIn(document).forEach((kind, globs) -> added.add(new Claim(kind, globs)));
        });
        byName.forEach(languages::putIfAbsent);
        added.sort(Comparator.comparingInt(claim -> PRECEDENCE.indexOf(claim.kind())));
        added.addAll(claims);
        return new Languages(languages, added);
    }

    private static Languages load() {
        Map<String, Node> documents = new LinkedHashMap<>();
        for (String name : SHIPPED) {
            String file = "languages/" + name + ".yaml";
            try (InputStream bytes = Objects.requireNonNull(Globs.class.getResourceAsStream(file), file)) {
                documents.put(name, Yaml.read(file, new String(bytes.readAllBytes(), UTF_8)));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return new Languages(Map.of(), List.of()).with(documents);
    }
}
