package dev.gatewright;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackArchive;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.internal.upgrade.Upgrader;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of some gates, with no choice of settings. Safe for any number of threads. It is compiled once, by the first
 * method that needs its rules, which throws a {@link RulesException} if the pack is refused.
 */
public final class RulePack {
    private final Supplier<PackSource> source;
    private final Setup setup;
    private @Nullable Pack compiled;

    RulePack(Pack pack) {
        this.source = pack::source;
        this.setup = new Setup();
        this.compiled = pack;
    }

    RulePack(PackSource source, Setup setup) {
        this.source = () -> source;
        this.setup = setup;
    }

    /**
     * The gates in a folder's folders, or the one gate that the folder itself is. A zip archive serves as a folder, and
     * a path that ends in {@code #sha256=HEX} is refused unless the archive has that digest.
     */
    public static RulePack read(Path folder) {
        return new RulePack(PackSource.read(folder), new Setup());
    }

    /** The inverse of {@link #toJson()}. Errors call the JSON {@code name}. */
    public static RulePack fromJson(String name, String json) {
        return new RulePack(PackSource.fromJson(Documents.json(name, 1, json), name + "!"), new Setup());
    }

    /** Whether a gate may be called so. */
    public static boolean isGateId(String id) {
        return GateSpec.isId(id);
    }

    /** The ids of its gates. */
    public List<String> gates() {
        return source.get().gates();
    }

    /** The text of each file, by its path from the pack's root. */
    public Map<String, String> files() {
        return Collections.unmodifiableMap(source.get().toJson());
    }

    /** Where one of its {@link #files()} was read, as errors name it: for a file on disk, its path. */
    public String origin(String path) {
        return source.get().file(path).origin();
    }

    /** Whether all its files ship with Gatewright, so that none can be edited. */
    public boolean isBuiltIn() {
        return source.get().files().stream().allMatch(file -> file.origin().startsWith(PackFile.BUILT_IN));
    }

    /** The files that can change a verdict, which cases cannot, as one JSON object of paths and texts. */
    public String toJson() {
        return source.get().decidingText();
    }

    /** The digest of {@link #toJson()}, as {@code sha256:<hex>}. */
    public synchronized String digest() {
        return compiled == null ? source.get().digest() : compiled.manifest().digest();
    }

    /** This pack with more gates and extensions, each in place of any of the same name. */
    public RulePack with(RulePack replacements) {
        return new RulePack(source.get().replacing(replacements.source.get()), new Setup());
    }

    /**
     * Writes its files, cases included, as a zip archive. The same files always give the same bytes.
     *
     * @return the path with its pin, as {@link #read} and a config file take it
     * @throws InputException if the file cannot be written
     */
    public String writeArchive(Path file) {
        byte[] archive = PackArchive.write(source.get());
        try {
            Files.write(file, archive);
        } catch (IOException failure) {
            throw InputException.unwritable(file.toString(), failure);
        }
        return file + PackArchive.pinOf(archive);
    }

    /** The built-in types, and those that the pack declares with {@code @input}. */
    public List<FactType> factTypes() {
        return compiled().manifest().factTypes();
    }

    /** The names of its settings, with the mode of each finding. */
    public List<String> settings() {
        Manifest manifest = compiled().manifest();
        return Stream.concat(manifest.settings().stream(), manifest.findingModes().stream())
                .map(SettingSpec::name)
                .toList();
    }

    /**
     * Its own cases, ready to run.
     *
     * @throws RulesException if one cannot be read
     */
    public Cases cases() {
        return Cases.of(compiled());
    }

    /** As {@link #cases()}, for other files of cases. One in a folder with a gate's id holds that gate's cases. */
    public Cases cases(List<Path> files) {
        return Cases.in(files, compiled());
    }

    /** The ids of the gates that {@link #upgrade} is for. */
    public List<String> gatesInFormatOne() {
        return compiled().manifest().gates().stream()
                .filter(gate -> !gate.isCurrent())
                .map(GateSpec::id)
                .toList();
    }

    /**
     * This pack with a gate of format 1 rewritten in format 2. No file is written.
     *
     * @throws RulesException with the reasons, unless the gate's cases fire each of its rules and all cases then get the
     *     same findings
     */
    public RulePack upgrade(String gate) {
        List<String> old = gatesInFormatOne();
        if (!old.contains(gate)) {
            throw new RulesException(
                    "", "the pack has no gate " + Spelling.quote(gate) + " in format 1", "name one that is");
        }
        Gates.prepareDrools();
        Pack upgraded = Upgrader.upgrade(compiled(), gate, setup::pack);
        RulePack next = new RulePack(upgraded.source(), setup);
        next.compiled = upgraded;
        return next;
    }

    PackSource source() {
        return source.get();
    }

    synchronized Pack compiled() {
        if (compiled == null) {

            Gates.prepareDrools();
            compiled = setup.pack(source.get());
        }
        return compiled;
    }
}
