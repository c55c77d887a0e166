package dev.gatewright.internal.guard;

import com.tngtech.archunit.core.domain.JavaAccess;
import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.facts.Keys;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The fields that need an owner, and the methods that read them. */
public final class FactFields {
    private static final String FACTS = Fact.class.getPackageName() + ".";

    /** From a class and method name to the field, such as {@code SuiteRun.scope}. */
    private final Map<List<String>, String> byAccessor = new HashMap<>();

    private final Set<String> declaredKeys = new HashSet<>();

    public FactFields(List<InputSpec> inputs) {
        FactType.builtIn().forEach(type -> add(FACTS + type.javaName(), type.fields()));
        add(BuildError.class.getName(), BuildError.fields());
        for (InputSpec input : inputs) {
            List<Field> fields = new ArrayList<>(input.type().fields());
            // A state's key names its subject, which every finding about it needs.
            for (Field key : input.type().key().orElse(List.of())) {
                fields.remove(key);
                declaredKeys.add(input.type().javaName() + "." + key.javaName());
            }
            add(input.className(), fields);
        }
    }

    private void add(String className, List<Field> fields) {
        String type = className.substring(className.lastIndexOf('.') + 1);
        for (Field field : fields) {
            if (!Keys.NAMES.contains(field.javaName())) {
                for (String prefix : List.of("", "get_", "is_")) {
                    String accessor = Spelling.camel(prefix + field.name());
                    byAccessor.put(List.of(className, accessor), type + "." + field.javaName());
                }
            }
        }
    }

    /** The owned field that an access reads. A declared class's use of its own fields is no read. */
    public Optional<String> readBy(JavaAccess<?> access) {
        return access.getOriginOwner().equals(access.getTargetOwner())
                ? Optional.empty()
                : Optional.ofNullable(
                        byAccessor.get(List.of(access.getTargetOwner().getName(), access.getName())));
    }

    /** Whether any rule may read a field, such as {@code SuiteRun.suite}. */
    boolean isKey(String field) {
        return declaredKeys.contains(field) || Keys.NAMES.contains(field.substring(field.indexOf('.') + 1));
    }

    Set<String> names() {
        return new TreeSet<>(byAccessor.values());
    }
}
