package dev.gatewright.internal.run;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.rules.Setting;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The value in force for each of a pack's settings. */
public final class Settings {
    /** A value that a caller chose, and where. */
    public record Choice(String name, @Nullable Object value, String place) {}

    private final Map<String, Object> values = new TreeMap<>();
    private final Map<String, Object> changed = new TreeMap<>();
    private final Map<String, Mode> modes = new HashMap<>();
    private final List<Setting> forRules = new ArrayList<>();
    private final String digest;

    public Settings(Manifest manifest, List<Choice> choices) {
        List<SettingSpec> specs = manifest.settings();
        specs.forEach(spec -> values.put(spec.name(), spec.defaultValue()));
        for (Choice choice : choices) {
            SettingSpec spec = find(specs, choice);
            values.put(spec.name(), spec.accept(choice.value(), choice.place()));
        }
        for (SettingSpec spec : specs) {
            Object value = valueOf(spec.name());
            if (!value.equals(spec.defaultValue())) {
                changed.put(spec.name(), value);
            }
            if (manifest.rules().stream().anyMatch(rule -> rule.settings().contains(spec.name()))) {
                forRules.add(new Setting(spec.name(), value));
            }
        }
        manifest.gateIds().forEach(gate -> modes.put(gate, Mode.of((String) valueOf(Mode.settingName(gate)))));
        digest = Digests.of(manifest.digest() + Json.write(values));
    }

    private static SettingSpec find(List<SettingSpec> specs, Choice choice) {
        String wanted = Spelling.squash(choice.name());
        return specs.stream()
                .filter(spec -> Spelling.squash(spec.name()).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        choice.place(),
                        "there is no setting " + Spelling.quote(choice.name()),
                        Spelling.suggest(
                                choice.name(),
                                specs.stream().map(SettingSpec::name).toList())));
    }

    public Object valueOf(String name) {
        return Objects.requireNonNull(values.get(name), name);
    }

    public Mode modeOf(String gate) {
        return Objects.requireNonNull(modes.get(gate), gate);
    }

    /** Those that are not at their defaults, by name. */
    public Map<String, Object> changed() {
        return Collections.unmodifiableMap(changed);
    }

    /** Of the pack's files and every value in force. */
    public String digest() {
        return digest;
    }

    /** Those that some rule matches. */
    List<Setting> forRules() {
        return forRules;
    }
}
