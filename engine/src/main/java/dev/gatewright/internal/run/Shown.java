package dev.gatewright.internal.run;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.rules.Positions;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value for a finding to show, by its path from a variable of the rule. Only the engine follows the path, and a rule
 * can get nothing back from this or from a finding, so the fields on the path need no owner.
 */
public final class Shown {
    /** {@code {run.scope}}, or {@code {run.scope or the whole suite}}. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]\\w*+(?:\\.\\w++)*+)(?: or ([^{}]*))?}");

    private static final ClassValue<Map<String, Optional<Method>>> GETTERS = new ClassValue<>() {
        @Override
        protected Map<String, Optional<Method>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final String path;
    private final @Nullable Object root;

    private Shown(String path, @Nullable Object root) {
        this.path = path;
        this.root = root;
    }

    /** The first name of the path is that of {@code root}. */
    public static Shown of(String path, @Nullable Object root) {
        return new Shown(path, root);
    }

    String path() {
        return path;
    }

    /** Null if any field on the way is absent. */
    @Nullable
    Object value() {
        Object value = root;
        for (int dot = path.indexOf('.'); dot >= 0 && value != null; ) {
            int next = path.indexOf('.', dot + 1);
            value = field(value, path.substring(dot + 1, next < 0 ? path.length() : next));
            dot = next;
        }
        return value;
    }

    /** A field of a fact or conclusion, or a measure of a list. */
    static @Nullable Object field(Object owner, String name) {
        if (owner instanceof Collection<?> items && name.equals("size")) {
            return items.size();
        }
        try {
            return getter(owner, name)
                    .orElseThrow(() -> new IllegalArgumentException(refusal(owner, name)))
                    .invoke(owner);
        } catch (IllegalAccessException | InvocationTargetException unreadable) {
            throw new IllegalArgumentException(refusal(owner, name), unreadable);
        }
    }

    static boolean hasField(Object owner, String name) {
        return getter(owner, name).isPresent();
    }

    private static Optional<Method> getter(Object owner, String name) {
        return GETTERS.get(owner.getClass()).computeIfAbsent(name, unseen -> {
            try {
                return mayShow(owner, name) ? Optional.of(owner.getClass().getMethod(name)) : Optional.empty();
            } catch (NoSuchMethodException none) {
                return Optional.empty();
            }
        });
    }

    /** No other method is called: a fact's {@code source} or an object's hash would make the verdict vary. */
    private static boolean mayShow(Object owner, String name) {
        if (owner instanceof Fact fact) {
            return name.equals("seq") || isAmong(name, fact.type().fields());
        }
        if (owner instanceof BuildError) {
            return isAmong(name, BuildError.fields());
        }
        if (owner instanceof Positions) {
            return List.of("count", "first", "last").contains(name);
        }
        return owner.getClass().getName().startsWith(CompiledPack.PACKAGE_PREFIX)
                && Arrays.stream(owner.getClass().getDeclaredFields())
                        .anyMatch(field -> field.getName().equals(name));
    }

    private static boolean isAmong(String name, List<Field> fields) {
        return fields.stream().anyMatch(field -> field.javaName().equals(name));
    }

    private static String refusal(Object owner, String name) {
        return "a " + owner.getClass().getSimpleName() + " has no field `" + name + "` to show";
    }

    @Override
    public String toString() {
        return "{" + path + "}";
    }
}
