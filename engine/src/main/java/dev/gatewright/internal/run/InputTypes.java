package dev.gatewright.internal.run;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.text.Spelling;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Turns a {@link CustomFact} into an object of the class that its {@code @input} declaration compiled to. */
final class InputTypes {
    private final ClassLoader classes;
    private final Map<String, InputSpec> specs = new HashMap<>();

    InputTypes(Pack pack) {
        classes = pack.classes();
        pack.manifest().inputs().forEach(spec -> specs.put(spec.type().name(), spec));
    }

    /** The fact under this pack's declaration of its type, which need not be the one that it was made with. */
    CustomFact adopt(CustomFact fact) {
        InputSpec spec = specOf(fact);
        return spec.type().equals(fact.type()) ? fact : (CustomFact) spec.type().create(fact.toMap(), fact.source());
    }

    Object instantiate(CustomFact fact) {
        Map<String, Object> values = new HashMap<>(Map.of("setSeq", fact.seq()));
        for (Field field : fact.type().fields()) {
            Object value = fact.value(field);
            if (value != null) {
                values.put(Spelling.camel("set_" + field.name()), value);
            }
        }
        try {
            Class<?> type = classes.loadClass(specOf(fact).className());
            Object instance = type.getConstructor().newInstance();
            for (Method setter : type.getMethods()) {
                Object value = values.get(setter.getName());
                // Drools gives every declared type a setValue(name, value) as well.
                if (value != null && setter.getParameterCount() == 1) {
                    setter.invoke(instance, narrowed(value, setter.getParameterTypes()[0], fact));
                }
            }
            return instance;
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("an @input class lacks what the compiler gave it", impossible);
        }
    }

    private static Object narrowed(Object value, Class<?> wanted, CustomFact fact) {
        if (!(value instanceof Long whole) || (wanted != int.class && wanted != Integer.class)) {
            return value;
        }
        if (whole != whole.intValue()) {
            throw new InputException(
                    placeOf(fact), whole + " is too large for an `int`", "declare the field as `long`");
        }
        return whole.intValue();
    }

    private InputSpec specOf(CustomFact fact) {
        InputSpec spec = specs.get(fact.type().name());
        if (spec == null) {
            throw new InputException(
                    placeOf(fact), "no gate declares the fact type `" + fact.type() + "`", "add the gate that does");
        }
        return spec;
    }

    private static String placeOf(CustomFact fact) {
        return Objects.requireNonNullElse(fact.source(), "");
    }
}
