package dev.gatewright.facts;

import org.jspecify.annotations.Nullable;

/** A fact of a type that a rule pack declares with {@code @input}. Make one with {@link FactType#create}. */
public final class CustomFact extends Fact {
    CustomFact(Parts parts) {
        super(parts);
    }

    /** The value of one of its type's fields, as rules see it; null if it was left out. */
    public @Nullable Object value(Field field) {
        return values.find(field);
    }
}
