package dev.gatewright;

import dev.gatewright.internal.pack.SettingSpec;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A gate's setting, and its value in force. Immutable. */
public final class ListedSetting {
    private final SettingSpec spec;
    private final Object value;

    ListedSetting(SettingSpec spec, Object value) {
        this.spec = spec;
        this.value = value;
    }

    /** With its gate's id, such as {@code near-green.window}. */
    public String name() {
        return spec.name();
    }

    /** What it means. */
    public String about() {
        return spec.about();
    }

    /** A number, boolean, text or list of texts. */
    public Object value() {
        return value;
    }

    /** The value that its gate declares. */
    public Object defaultValue() {
        return spec.defaultValue();
    }

    /** Whether the value in force is not the default. */
    public boolean isChanged() {
        return !value.equals(defaultValue());
    }

    /** The values that it accepts, in words. */
    public String accepts() {
        String map = spec.of() == null ? "" : "map of ";
        if (!spec.choices().isEmpty()) {
            return map + String.join(", ", spec.choices());
        }
        return map
                + Objects.requireNonNullElse(spec.of(), spec.type()).id()
                + (spec.min() == null ? "" : " from " + spec.min())
                + (spec.max() == null ? "" : " up to " + spec.max());
    }

    Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> json = spec.toJson();
        json.put("value", value);
        return json;
    }
}
