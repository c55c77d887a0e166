package dev.gatewright.internal.compile;

import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.pack.Export;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The names that a gate's rules could have meant, for the fix of one that is unknown. */
record Scope(ParsedPack pack, String gate) {
    private static final List<String> PLAIN_TYPES =
            List.of("String", "boolean", "int", "long", "double", "Boolean", "Integer", "Long", "Double");
    private static final List<String> PACKAGES = List.of(
            "dev.gatewright.facts.",
            "dev.gatewright.rules.",
            "dev.gatewright.rules.Findings$",
            "java.lang.",
            "java.util.",
            "java.time.");

    /** Those of facts, of this gate, and what others export. */
    Set<String> types() {
        Set<String> types = new TreeSet<>(PLAIN_TYPES);
        types.addAll(List.of("Setting", "Texts", "Paths", "Positions"));
        RuleFile.IMPORTED_CLASSES.forEach(name -> types.add(Names.simple(name)));
        FactType.builtIn().forEach(type -> types.add(type.javaName()));
        constants().values().forEach(constant -> types.add(constant.substring(0, constant.indexOf('.'))));
        for (GateInterface other : pack.interfaces().values()) {
            other.declared().stream().filter(name -> isInSight(other, name)).forEach(types::add);
        }
        return types;
    }

    Set<String> functions() {
        Set<String> functions = new TreeSet<>();
        for (GateInterface other : pack.interfaces().values()) {
            other.functions().stream()
                    .map(Export::name)
                    .filter(name -> isInSight(other, name))
                    .forEach(functions::add);
        }
        return functions;
    }

    /** Whether this gate is of format 1, and only another gate has a function of this name. */
    boolean needsFormat2(String name) {
        GateInterface own = Objects.requireNonNull(pack.interfaces().get(gate));
        return !own.currentFormat()
                && functions().contains(name)
                && own.functions().stream().map(Export::name).noneMatch(name::equals);
    }

    /** The gate that has a name and keeps it to itself. */
    Optional<String> keeperOf(String name) {
        return pack.interfaces().values().stream()
                .filter(other -> other.declared().contains(name)
                        || other.functions().stream().map(Export::name).anyMatch(name::equals))
                .filter(other -> !isInSight(other, name))
                .map(GateInterface::id)
                .findFirst();
    }

    /** From each constant in this gate's sight to its whole name, such as {@code Purpose.BASELINE}. */
    Map<String, String> constants() {
        Map<String, String> constants = new TreeMap<>();
        FactType.builtIn().stream()
                .flatMap(type -> javaClass(type.javaName()).stream())
                .flatMap(type -> Stream.of(type.getMethods()).map(Method::getReturnType))
                .filter(Class::isEnum)
                .forEach(type -> membersOf(type.getSimpleName())
                        .forEach(name -> constants.put(name, type.getSimpleName() + "." + name)));
        pack.interfaces().values().stream()
                .sorted(Comparator.comparing(other -> other.id().equals(gate)))
                .forEach(other -> other.enums().forEach((type, names) -> {
                    if (isInSight(other, type)) {
                        names.forEach(name -> constants.put(name, type + "." + name));
                    }
                }));
        return constants;
    }

    /** A declared type's fields, as {@code name: Type}; otherwise none. This gate's own type comes first. */
    List<String> fieldsOf(String type) {
        return declaring(type)
                .map(other -> other.types().getOrDefault(type, List.of()))
                .orElse(List.of());
    }

    /** The fields of a fact or conclusion, the constants of an enum, or the methods of any other class. */
    List<String> membersOf(String type) {
        if (declaring(type).isPresent()) {
            List<String> fields = fieldsOf(type).stream()
                    .map(field -> field.substring(0, field.indexOf(':')))
                    .toList();
            return declaring(type).get().enums().getOrDefault(type, fields);
        }
        for (FactType fact : FactType.builtIn()) {
            if (fact.javaName().equals(type)) {
                return Stream.concat(Stream.of("seq"), fact.fields().stream().map(Field::javaName))
                        .toList();
            }
        }
        return javaClass(type).map(Scope::membersOf).orElse(List.of());
    }

    private static List<String> membersOf(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList();
        }
        return Stream.of(type.getMethods())
                .map(Method::getName)
                .filter(name -> Stream.of(Object.class.getMethods())
                        .map(Method::getName)
                        .noneMatch(name::equals))
                .distinct()
                .sorted()
                .toList();
    }

    private Optional<GateInterface> declaring(String type) {
        return pack.interfaces().values().stream()
                .filter(other -> other.declared().contains(type))
                .filter(other -> other.id().equals(gate) || javaClass(type).isEmpty())
                .min(Comparator.comparing((GateInterface other) -> !other.id().equals(gate))
                        .thenComparing(other -> !isInSight(other, type)));
    }

    private boolean isInSight(GateInterface other, String name) {
        return other.id().equals(gate) || other.export(name).isPresent() || other.isInput(name);
    }

    private static Optional<Class<?>> javaClass(String simpleName) {
        for (String prefix : PACKAGES) {
            try {
                return Optional.of(Class.forName(prefix + simpleName, false, Scope.class.getClassLoader()));
            } catch (ClassNotFoundException | NoClassDefFoundError elsewhere) {
                // Try the next package.
            }
        }
        return Optional.empty();
    }
}
