package dev.gatewright.internal.pack;

import java.util.List;
import java.util.Locale;

/** What becomes of a gate's findings. Its conclusions reach other gates in every mode. */
public enum Mode {
    ENFORCE,
    WARN,
    OFF;

    public static String settingName(String gate) {
        return gate + ".mode";
    }

    /** The setting that every gate has. */
    public static SettingSpec setting(String gate) {
        return new SettingSpec(
                settingName(gate),
                SettingSpec.Type.TEXT,
                null,
                "enforce",
                null,
                null,
                List.of("enforce", "warn", "off"),
                "Whether its findings count, become notes, or are dropped.");
    }

    public static Mode of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }
}
