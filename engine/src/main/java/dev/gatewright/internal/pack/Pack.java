package dev.gatewright.internal.pack;

import java.util.function.Supplier;

/**
 * A pack that is ready to run.
 *
 * @param classes loads its rules and conclusions
 * @param files gives its source, which judging does not need
 */
public record Pack(Manifest manifest, ClassLoader classes, Supplier<PackSource> files) {
    public PackSource source() {
        return files.get();
    }
}
