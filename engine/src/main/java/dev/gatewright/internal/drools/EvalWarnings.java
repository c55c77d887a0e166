package dev.gatewright.internal.drools;

import java.lang.reflect.Field;
import org.drools.base.rule.EvalCondition;

/** Drools logs a warning for the first ten {@code eval}s that a JVM loads, and has no switch for that but its counter. */
public final class EvalWarnings {
    private EvalWarnings() {}

    public static void suppress() {
        try {
            Field given = EvalCondition.class.getDeclaredField("warnLogCounter");
            given.setAccessible(true);
            given.setLong(null, Long.MAX_VALUE);
        } catch (ReflectiveOperationException | RuntimeException closedModule) {
            // The warnings are then logged, which harms no verdict.
        }
    }
}
