package dev.gatewright.rules;

import dev.gatewright.internal.api.Internal;
import java.util.List;
import java.util.Map;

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

    /** The keys of a setting that is a map, in alphabetical order. */
    @SuppressWarnings("unchecked") // A setting's map was checked to have texts as keys.
    public List<String> keys() {
        return List.copyOf(((Map<String, ?>) as(Map.class, "keys")).keySet());
    }

    /** Whether a setting that is a map has a key. */
    public boolean has(String key) {
        return as(Map.class, "has").containsKey(key);
    }

    /** One value of a setting that is a map, to be read as {@code number}, {@code flag}, {@code text} or {@code texts}. */
    public Setting at(String key) {
        Object entry = as(Map.class, "at").get(key);
        if (entry == null) {
            throw new IllegalStateException("the setting `" + name + "` has no `" + key + "`: ask `has` first");
        }
        return new Setting(name + "." + key, entry);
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
