package dev.gatewright.internal.run;

import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The packs that this process has loaded. Those that ship with it are loaded once. Others are let go with their gates,
 * unless the process runs one command after another and asks to {@link #keepEdited() keep} them.
 */
final class LoadedPacks {
    private static final int MAX_EDITED = 8;
    private static final Map<String, Network> SHIPPED = new ConcurrentHashMap<>();
    private static final Recent<PackSource, Network> EDITED = new Recent<>(MAX_EDITED);

    private static volatile boolean keepsEdited;

    private LoadedPacks() {}

    static void keepEdited() {
        keepsEdited = true;
    }

    static Network shipped(String name, Supplier<Network> load) {
        return SHIPPED.computeIfAbsent(name, unloaded -> load.get());
    }

    static Network edited(PackSource files, Supplier<Pack> load) {
        return keepsEdited ? EDITED.get(files, () -> Network.inParts(load.get())) : Network.inParts(load.get());
    }
}
