package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Places;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Digests;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The build step of {@code gatewright-rules}: compiles the pack in one folder into a folder of classes. With a third
 * argument, it becomes the side pack of that name.
 */
public final class PackBuild {
    private PackBuild() {}

    public static void main(String[] arguments) throws IOException, URISyntaxException {
        PackSource source = PackSource.read(Path.of(arguments[0]));
        Path classes = Path.of(arguments[1]);
        boolean side = arguments.length > 2;
        String name = side ? arguments[2] : "gates";
        // The gates' build empties this folder, so a side pack's comes after it.
        List<Path> folders = source.gates().stream()
                .map(gate -> classes.resolve(GateSpec.packageOf(gate).replace('.', '/')))
                .toList();
        Path compiledBy = classes.resolveSibling(name + "-compiled-from.txt");
        String inputs = source.digest() + engineDigest();
        boolean upToDate = Files.exists(compiledBy)
                && folders.stream().allMatch(Files::exists)
                && Files.readString(compiledBy).equals(inputs);
        if (!upToDate) {
            Files.deleteIfExists(compiledBy);
            // What the class path holds here is an earlier build, perhaps of another engine.
            PackCompiler.Build build = PackCompiler.build(source, nothingEarlier -> Map.of());
            Map<String, byte[]> bytecode = new TreeMap<>();
            build.compiled().forEach(gate -> bytecode.putAll(gate.classes()));
            Map<String, byte[]> entries = new CompiledPack(build.manifest(), bytecode)
                    .entries(side ? BuiltInPack.sideManifest(name) : CompiledPack.MANIFEST);
            if (!side) {
                build.compiled().forEach(gate -> entries.putAll(gate.entries(new Places(source))));
            }
            for (Path earlier : side ? folders : List.of(classes.resolve(name))) {
                removeEarlierBuild(earlier);
            }
            write(entries, classes);
            Files.writeString(compiledBy, inputs);
        }
        byte[] files = Json.write(source.toJson()).getBytes(UTF_8);
        write(Map.of(side ? BuiltInPack.sideSource(name) : BuiltInPack.SOURCE, files), classes);
    }

    /** Of the engine's jar or folder of classes. */
    private static String engineDigest() throws IOException, URISyntaxException {
        Path engine = Path.of(PackBuild.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        MessageDigest digest = Digests.start();
        try (Stream<Path> paths = Files.walk(engine)) {
            for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
                digest.update(Files.readAllBytes(file));
            }
        }
        return Digests.finish(digest);
    }

    private static void write(Map<String, byte[]> entries, Path classes) throws IOException {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Path file = classes.resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue());
        }
    }

    private static void removeEarlierBuild(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
