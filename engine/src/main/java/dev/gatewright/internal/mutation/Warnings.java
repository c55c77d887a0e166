package dev.gatewright.internal.mutation;

import dev.gatewright.errors.Problem;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.run.Network;
import dev.gatewright.text.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is likely a mistake in a pack that compiles. */
public final class Warnings {
    private Warnings() {}

    public static List<Problem> of(Network network) {
        List<Problem> warnings = new ArrayList<>(unreadSettings(network.pack()));
        warnings.addAll(SlowJoins.in(network));
        return warnings;
    }

    private static List<Problem> unreadSettings(Pack pack) {
        Set<String> read = new HashSet<>();
        pack.manifest().rules().forEach(rule -> read.addAll(rule.settings()));
        List<Problem> unread = new ArrayList<>();
        for (GateSpec gate : pack.manifest().gates()) {
            for (SettingSpec setting : gate.settings()) {
                String name = setting.name();
                if (!read.contains(name) && !name.equals(Mode.settingName(gate.id()))) {
                    unread.add(new Problem(
                            placeOf(name.substring(gate.id().length() + 1), gate, pack),
                            "no rule reads the setting `" + name + "`, so changing it changes nothing",
                            "match it with Setting(name == \"" + name + "\", ...), or remove it"));
                }
            }
        }
        return unread;
    }

    private static String placeOf(String setting, GateSpec gate, Pack pack) {
        return pack.source().files(PackFile.Role.GATE).stream()
                .filter(file -> file.gate().equals(gate.id()))
                .map(file ->
                        Yaml.read(file.origin(), file.text()).get("settings").get(setting))
                .filter(declared -> !declared.isAbsent())
                .findFirst()
                .orElseThrow()
                .place();
    }
}
