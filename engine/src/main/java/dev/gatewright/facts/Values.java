package dev.gatewright.facts;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The checked values of one {@link Shape}, with defaults filled in. */
final class Values {
    private final Shape shape;
    private final @Nullable Object[] kept;

    Values(Shape shape, @Nullable Object[] kept) {
        this.shape = shape;
        this.kept = kept;
    }

    /** The value as rules see it. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The field's kind fixed the type.
    <T> @Nullable T find(Field field) {
        Object value = kept[shape.position(field)];
        return (T) (value instanceof FieldValues.Folded text ? text.folded() : value);
    }

    /** For a field that is required or has a default. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    <T> T get(Field field) {
        return Objects.requireNonNull(find(field));
    }

    boolean has(Field field) {
        return find(field) != null;
    }

    /** Refuses a combination of values that each field alone would accept. */
    void require(boolean holds, Field blamed, String problem, String fix) {
        if (!holds) {
            throw new InvalidFieldException(blamed.name(), "`" + shape.name + "` " + problem, fix);
        }
    }

    /** Gives back the same map. */
    Map<String, Object> addTo(Map<String, Object> json) {
        for (int position = 0; position < kept.length; position++) {
            Object value = kept[position];
            if (value != null && !"".equals(value)) {
                json.put(shape.fields.get(position).name(), FieldValues.toJson(value));
            }
        }
        return json;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values that && shape.name.equals(that.shape.name) && Arrays.equals(kept, that.kept);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(kept);
    }
}
