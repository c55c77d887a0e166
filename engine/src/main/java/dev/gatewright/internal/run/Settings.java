package dev.gatewright.internal.run;

import dev.gatewright.errors.InputException;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.rules.Setting;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Spelling;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The value in force for each of a pack's settings. */
public final class Settings {
    /** A value that a caller chose, and where. */
    public record Choice(String name, @Nullable Object value, String place) {}

    private final Map<String, Object> values = new TreeMap<>();
    private final Map<String, Object> changed = new TreeMap<>();
    private final Map<String, Mode> modes = new HashMap<>();
    private final Map<String, Setting> forRules = new HashMap<>();
    private final String digest;

    public Settings(Manifest manifest, List<Choice> choices) {
        List<SettingSpec> specs = manifest.settings();
        specs.forEach(spec -> values.put(spec.name(), spec.defaultValue()));
        choices.forEach(choice -> choose(choice, specs, manifest));
        for (SettingSpec spec : specs) {
            Object value = valueOf(spec.name());
            if (!value.equals(spec.defaultValue())) {
                changed.put(spec.name(), value);
            }
            forRules.put(spec.name(), new Setting(spec.name(), value));
        }
        manifest.gateIds().forEach(gate -> modes.put(gate, findModeOf(gate, manifest)));
        digest = Digests.of(manifest.digest() + Json.write(values));
    }

    private void choose(Choice choice, List<SettingSpec> specs, Manifest manifest) {
        SettingSpec spec = find(choice.name(), specs).orElse(null);
        if (spec != null) {
            values.put(spec.name(), spec.accept(choice.value(), choice.place()));
            return;
        }
        // A finding's mode can be written under its code, as a gate's can under its id.
        if (choice.value() instanceof Map<?, ?> inner && inner.keySet().equals(Set.of("mode"))) {
            choose(new Choice(choice.name() + ".mode", inner.get("mode"), choice.place()), specs, manifest);
            return;
        }
        SettingSpec mode = find(choice.name(), manifest.findingModes()).orElseThrow(() -> unknown(choice, manifest));
        Object value = mode.accept(choice.value(), choice.place());
        values.put(mode.name(), value);
        changed.put(mode.name(), value);
    }

    private static Optional<SettingSpec> find(String name, List<SettingSpec> specs) {
        String wanted = Spelling.squash(name);
        return specs.stream()
                .filter(spec -> Spelling.squash(spec.name()).equals(wanted))
                .findFirst();
    }

    private static InputException unknown(Choice choice, Manifest manifest) {
        String name = choice.name();
        List<String> settings =
                manifest.settings().stream().map(SettingSpec::name).toList();
        List<String> modes =
                manifest.findingModes().stream().map(SettingSpec::name).toList();
        String code = name.replaceFirst("\\.mode$", "").replaceFirst(".*\\.", "");
        String gate = name.replaceFirst("\\..*", ".");
        List<String> ofItsGate =
                modes.stream().filter(mode -> mode.startsWith(gate)).toList();
        boolean ofAFinding = name.matches(".+\\..+\\.mode") && !ofItsGate.isEmpty();
        String fix = modes.stream()
                .filter(mode -> mode.endsWith("." + code + ".mode"))
                .findFirst()
                .map(mode -> "did you mean `" + mode + "`?")
                .orElseGet(() -> Spelling.suggest(name, ofAFinding ? ofItsGate : settings));
        return new InputException(choice.place(), "there is no setting " + Spelling.quote(name), fix);
    }

    /** A gate whose findings are all off checks nothing, and so is off itself. */
    private Mode findModeOf(String gate, Manifest manifest) {
        boolean silent = !changed.isEmpty()
                && manifest.codesOf(gate).stream()
                        .allMatch(code -> "off".equals(values.get(Mode.settingName(gate, code))));
        return silent ? Mode.OFF : Mode.of((String) valueOf(Mode.settingName(gate)));
    }

    public Object valueOf(String name) {
        return Objects.requireNonNull(values.get(name), name);
    }

    public Mode modeOf(String gate) {
        return Objects.requireNonNull(modes.get(gate), gate);
    }

    /** A finding's own mode wins over its gate's, unless the gate is off. */
    public Mode modeOf(String gate, String code) {
        return Mode.of((String) valueOf(modeSettingOf(gate, code)));
    }

    /** The name of the setting that gives a finding its mode. */
    public String modeSettingOf(String gate, String code) {
        String own = Mode.settingName(gate, code);
        String ofGate = Mode.settingName(gate);
        return values.containsKey(own) && !valueOf(ofGate).equals("off") ? own : ofGate;
    }

    /** Those that are not at their defaults, and each finding's mode that was chosen, by name. */
    public Map<String, Object> changed() {
        return Collections.unmodifiableMap(changed);
    }

    /** Of the pack's files and every value in force. */
    public String digest() {
        return digest;
    }

    /** Those with these names, as rules match them. */
    List<Setting> forRules(Set<String> names) {
        return names.stream().map(forRules::get).toList();
    }
}
