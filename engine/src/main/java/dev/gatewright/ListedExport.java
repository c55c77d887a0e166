package dev.gatewright;

import dev.gatewright.internal.pack.Export;
import java.util.Locale;

/** A conclusion, a list of constants or a function that a gate offers to the rules of other gates. Immutable. */
public final class ListedExport {
    private final Export spec;

    ListedExport(Export spec) {
        this.spec = spec;
    }

    /** As a rule imports it, after its gate's package. */
    public String name() {
        return spec.name();
    }

    /** {@code conclusion}, {@code open conclusion} (which other gates may insert), {@code constants} or {@code function}. */
    public String kind() {
        return spec.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** With its fields or parameters, such as {@code isFull(run: SuiteRun): boolean}. */
    public String signature() {
        return spec.signature();
    }

    /** What it means, in a sentence; empty if its gate does not say. */
    public String about() {
        return spec.about();
    }
}
