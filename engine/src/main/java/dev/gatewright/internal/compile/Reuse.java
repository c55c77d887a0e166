package dev.gatewright.internal.compile;

import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.BuiltInPack;
import dev.gatewright.internal.pack.PackCache;
import dev.gatewright.internal.pack.Places;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Digests;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the gates of a pack that were compiled before: those of the built-in pack, and those in a cache. */
final class Reuse {
    private Reuse() {}

    /** By id. Each has the pack's own rule files, but may have been built against other gates than the pack's. */
    static Map<String, CompiledGate> find(Lowering pack, @Nullable PackCache cache) {
        Places places = new Places(pack.source());
        Map<String, CompiledGate> found = new HashMap<>();
        for (String id : pack.source().gates()) {
            String key = keyOf(id, pack);
            Optional.ofNullable(cache)
                    .flatMap(stored -> stored.find(key, entries -> CompiledGate.of(id, entries, places)))
                    .or(() -> builtIn(id, places))
                    .filter(gate -> gate.key().equals(key))
                    .ifPresent(gate -> found.put(id, gate));
        }
        return found;
    }

    /** Of the rules with their sentences expanded. Its gate.yaml is read for each pack, so only the format counts. */
    static String keyOf(String gate, Lowering pack) {
        Map<String, Object> inputs = new LinkedHashMap<>();
        inputs.put(gate, pack.formats().isCurrent(gate));
        pack.ruleFilesOf(gate).forEach(file -> inputs.put(file.path(), file.text()));
        pack.extensions(gate)
                .forEach(extension ->
                        inputs.put(extension.file().path(), extension.file().text()));
        return Digests.of(Json.write(inputs));
    }

    private static Optional<CompiledGate> builtIn(String id, Places places) {
        String path = CompiledGate.summaryOf(id);
        return BuiltInPack.resource(path).map(json -> CompiledGate.of(id, Map.of(path, json), places));
    }
}
