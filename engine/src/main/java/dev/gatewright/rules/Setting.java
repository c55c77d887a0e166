package dev.gatewright.rules;

import dev.gatewright.internal.api.Internal;
import java.util.List;

/** A setting's value in force. Rules match it by name: {@code Setting(name == "near-green.window", $window : number)}. */
public final class Setting {
    private final String name;
    private final Object value;

    /** The engine makes one for each setting of a pack. */
    @Internal
    public Setting(String name, Object value) {
        this.name = name;
        this.value = value;
    }

    /** The gate's id, a full stop and the setting's own name. */
    public String name() {
        return name;
    }

    /** The value of a setting that is a number. */
    public double number() {
        return as(Number.class, "number").doubleValue();
    }

    /** The value of a setting that is true or false. */
    public boolean flag() {
        return as(Boolean.class, "flag");
    }

    /** The value of a setting that is text. */
    public String text() {
        return as(String.class, "text");
    }

    /** The value of a setting that is a list of texts. */
    @SuppressWarnings("unchecked") // A setting's list was checked to hold only texts.
    public List<String> texts() {
        return as(List.class, "texts");
    }

    private <T> T as(Class<T> type, String accessor) {
        if (!type.isInstance(value)) {
            throw new IllegalStateException("the setting `" + name + "` has no `" + accessor + "`: it is " + value);
        }
        return type.cast(value);
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
