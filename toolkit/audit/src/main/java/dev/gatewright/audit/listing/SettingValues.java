package dev.gatewright.audit.listing;

import dev.gatewright.json.JsonText;

/** A setting's value, as it would be given to {@code --set}. */
final class SettingValues {
    private SettingValues() {}

    static String show(Object value) {
        return value instanceof String text && !text.isEmpty() ? text : JsonText.line(value);
    }
}
