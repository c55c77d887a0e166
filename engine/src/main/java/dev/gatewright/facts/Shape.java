package dev.gatewright.facts;

import dev.gatewright.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of JSON object, and the check of an object against them. */
final class Shape {
    final String name;
    final List<Field> fields;
    private final Map<String, Integer> positions = new HashMap<>();
    private final Field[] inOrder;

    Shape(String name, List<Field> fields) {
        this.inOrder = fields.toArray(Field[]::new);
        this.name = name;
        this.fields = List.copyOf(fields);
        for (int position = 0; position < fields.size(); position++) {
            positions.put(fields.get(position).name(), position);
            positions.put(Spelling.squash(fields.get(position).name()), position);
        }
    }

    /** Each read of a fact's field comes through here, and {@code List.indexOf} took a twentieth of a verdict. */
    int position(Field field) {
        for (int position = 0; position < inOrder.length; position++) {
            if (inOrder[position] == field) {
                return position;
            }
        }
        throw new IllegalArgumentException("`" + name + "` has no field `" + field + "`");
    }

    int position(String key) {
        Integer position = positions.get(key);
        if (position == null) {
            position = positions.get(Spelling.squash(key));
        }
        if (position == null) {
            String fix = Spelling.suggest(key, fields.stream().map(Field::name).toList());
            throw new InvalidFieldException(key, "`" + name + "` has no field " + Spelling.quote(key), fix);
        }
        return position;
    }

    Values accept(Map<?, ?> given) {
        @Nullable Object[] kept = new Object[fields.size()];
        boolean[] seen = new boolean[kept.length];
        given.forEach((key, value) -> {
            int position = position(String.valueOf(key));
            Field field = fields.get(position);
            if (seen[position]) {
                throw new InvalidFieldException(String.valueOf(key), "`" + field + "` is given twice", "keep one");
            }
            seen[position] = true;
            if (value != null && !value.equals("")) {
                kept[position] = new FieldValues(name, field).accept(value);
            }
        });
        for (int position = 0; position < kept.length; position++) {
            Field field = fields.get(position);
            if (kept[position] == null && field.isRequired()) {
                String problem = "`" + name + "` needs `" + field + "`" + (seen[position] ? ", which is empty" : "");
                throw new InvalidFieldException(field.name(), problem, "give it a value");
            }
            if (kept[position] == null) {
                kept[position] = field.fallback();
            }
        }
        return new Values(this, kept);
    }
}
