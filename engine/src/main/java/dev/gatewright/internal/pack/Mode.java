package dev.gatewright.internal.pack;

import java.util.List;
import java.util.Locale;

/** What becomes of a gate's findings, or of one of them. Its conclusions reach other gates in every mode. */
public enum Mode {
    ENFORCE,
    WARN,
    OFF;

    public static String settingName(String gate) {
        return gate + ".mode";
    }

    public static String settingName(String gate, String code) {
        return settingName(gate + "." + code);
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

    /** The setting that every finding has. It counts only once it is chosen, so it is in no digest before. */
    public static SettingSpec setting(String gate, String code) {
        SettingSpec ofGate = setting(gate);
        return new SettingSpec(
                settingName(gate, code),
                ofGate.type(),
                null,
                ofGate.defaultValue(),
                null,
                null,
                ofGate.choices(),
                "The mode of this one finding, in place of its gate's.");
    }

    public static Mode of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }
}
