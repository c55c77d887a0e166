package dev.gatewright.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The key of a group in {@code latest ... by}, to which rules are lowered. An absent value is a value like any other. */
public final class GroupKey {
    private GroupKey() {}

    public static Object of(@Nullable Object... values) {
        return Arrays.asList(values);
    }
}
