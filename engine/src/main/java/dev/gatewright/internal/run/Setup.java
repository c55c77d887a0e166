package dev.gatewright.internal.run;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackCache;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.text.Spelling;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which pack to load, and how to judge with it. A {@code place} says where a choice was made, for errors. */
public final class Setup {
    private final List<Path> addedRules = new ArrayList<>();
    private final List<Settings.Choice> settings = new ArrayList<>();
    private final Map<String, String> requiredAt = new LinkedHashMap<>();
    private @Nullable String sidePack;
    private @Nullable Path rules;
    private @Nullable String expectedDigest;
    private @Nullable Path cache;
    private Duration deadline = Judge.DEFAULT_DEADLINE;

    /** Starts from a side pack that ships beside the built-in gates, and not from them. */
    public void sidePack(String name) {
        sidePack = name;
    }

    public void rules(Path pack) {
        rules = pack;
    }

    public void addRules(Path gates) {
        addedRules.add(gates);
    }

    /** A later value for a name wins, though every value is checked. */
    public void set(String name, @Nullable Object value, String place) {
        settings.add(new Settings.Choice(name, value, place));
    }

    public void require(String gate, String place) {
        requiredAt.put(gate, place);
    }

    public void expectRules(String digest) {
        expectedDigest = digest;
    }

    public void cache(Path folder) {
        cache = folder;
    }

    public void deadline(Duration longest) {
        deadline = longest;
    }

    /** Whether the pack is the built-in one, with no folder beside it. */
    public boolean isBuiltIn() {
        return rules == null && addedRules.isEmpty();
    }

    /** The pack's files as they are now. */
    public PackSource source() {
        PackSource source = rules == null ? shipped().pack().source() : PackSource.read(rules);
        for (Path added : addedRules) {
            source = source.plus(PackSource.read(added));
        }
        return source;
    }

    public Pack pack() {
        return isBuiltIn() ? shipped().pack() : pack(source());
    }

    /** A side pack is one gate, most of whose rules each verdict needs, so it is not split. */
    private Network shipped() {
        String side = sidePack;
        return side == null
                ? LoadedPacks.shipped("", () -> Network.inParts(BuiltInPack.load()))
                : LoadedPacks.shipped(side, () -> new Network(BuiltInPack.loadSide(side)));
    }

    /** Compiles only a pack that is neither the built-in one nor in the cache. */
    public Pack pack(PackSource source) {
        String digest = source.digest();
        Optional<Pack> builtIn = BuiltInPack.find();
        String builtInDigest = builtIn.map(pack -> pack.manifest().digest()).orElse("");
        if (builtIn.isPresent() && builtInDigest.equals(digest)) {
            return new Pack(builtIn.get().manifest(), builtIn.get().classes(), () -> source);
        }
        PackCache packs = new PackCache(cache == null ? PackCache.defaultRoot() : cache, builtInDigest);
        return packs.find(digest)
                .orElseGet(() -> {
                    CompiledPack compiled = PackCompiler.compile(source, packs);
                    packs.store(compiled);
                    return compiled;
                })
                .load(source);
    }

    public Judge load() {
        if (isBuiltIn()) {
            return judgeWith(shipped());
        }
        PackSource source = source();
        return judgeWith(LoadedPacks.edited(source, () -> pack(source)));
    }

    /** A judge over a pack, with the settings and required gates chosen here. */
    public Judge judgeWith(Pack pack) {
        return judgeWith(Network.inParts(pack));
    }

    private Judge judgeWith(Network network) {
        Pack pack = network.pack();
        Settings chosen = new Settings(pack.manifest(), settings);
        requiredAt.forEach((gate, place) -> checkGate(pack, gate, place));
        if (expectedDigest != null && !expectedDigest.equalsIgnoreCase(chosen.digest())) {
            throw new RulesException(
                    "",
                    "the rules and settings in force are " + chosen.digest() + ", not the expected " + expectedDigest,
                    "find what changed with `gatewright rules list`, and update the digest only if that was meant");
        }
        return new Judge(network, chosen, new TreeSet<>(requiredAt.keySet()), deadline);
    }

    /** The same judge, with more gates that must apply. */
    public static Judge requiring(Judge judge, List<String> gates, String place) {
        gates.forEach(gate -> checkGate(judge.pack(), gate, place));
        TreeSet<String> required = new TreeSet<>(judge.required());
        required.addAll(gates);
        return new Judge(judge.network(), judge.settings(), required, judge.deadline());
    }

    private static void checkGate(Pack pack, String gate, String place) {
        List<String> gates = pack.manifest().gateIds();
        if (!gates.contains(gate)) {
            throw new InputException(place, "there is no gate " + Spelling.quote(gate), Spelling.suggest(gate, gates));
        }
    }
}
