package dev.gatewright.internal.facts;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Field;
import java.util.List;
import java.util.Map;

/** The fields that have no owner, because any rule may join on them. */
public final class Keys {
    /** As rules name them. */
    public static final List<String> NAMES = List.of(
            "seq", "suite", "session", "story", "drive", "run", "eventNo", "task", "node", "step", "attempt", "path");

    /** No finding is about one of these: they group subjects, so naming one would leave out every finding. */
    private static final List<String> GROUPS = List.of("story", "run");

    private Keys() {}

    /** Whether a fact is about a subject: one of its keys, or of its state's own, has that value. */
    public static boolean name(Fact fact, String subject) {
        Map<String, Object> json = fact.toMap();
        List<Field> stateKey = fact.type().key().orElse(List.of());
        return fact.type().fields().stream()
                .filter(field -> NAMES.contains(field.javaName()) || stateKey.contains(field))
                .anyMatch(field -> !GROUPS.contains(field.name()) && subject.equals(json.get(field.name())));
    }
}
