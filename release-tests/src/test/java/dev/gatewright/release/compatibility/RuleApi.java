package dev.gatewright.release.compatibility;

import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.text.Json;
import dev.gatewright.release.Folders;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** What journals, configs and added gates name: fact types, and a pack's gates, settings, findings and conclusions. */
final class RuleApi {
    private RuleApi() {}

    static List<String> of(FactType type) {
        List<String> lines = new ArrayList<>();
        String fact = "fact " + type.name();
        lines.add(fact + ": "
                + type.key()
                        .map(key -> "a state, keyed by "
                                + key.stream().map(Field::name).toList())
                        .orElse("an event"));
        // On one line, since one more required field would refuse every stored fact.
        lines.add(fact + ": requires "
                + type.fields().stream()
                        .filter(Field::isRequired)
                        .map(Field::name)
                        .toList());
        for (Field field : type.fields()) {
            String name = fact + "." + field.name() + ": ";
            lines.add(name
                    + field.kind()
                    + field.defaultValue()
                            .map(value -> " = " + Json.write(value))
                            .orElse(""));
            field.choices().forEach(choice -> lines.add(name + "may be " + choice));
        }
        return lines;
    }

    static List<String> of(Pack pack) {
        List<String> lines = new ArrayList<>();
        pack.manifest().gateIds().forEach(gate -> lines.add("gate " + gate));
        pack.manifest().inputs().stream().map(InputSpec::type).forEach(type -> lines.addAll(of(type)));
        for (SettingSpec setting : pack.manifest().settings()) {
            lines.add("setting " + setting.name() + ": " + setting.type().id() + " = "
                    + Json.write(setting.defaultValue()));
        }
        for (RuleSpec rule : pack.manifest().rules()) {
            RuleSpec.Gives finding = rule.finding();
            if (finding != null) {
                lines.add("finding " + rule.gate() + " " + finding.code() + ": "
                        + finding.effect().id());
            }
        }
        for (GateSpec gate : pack.manifest().gates()) {
            gate.exports().forEach(export -> lines.addAll(of(export, GateSpec.packageOf(gate.id()))));
        }
        return lines;
    }

    /** A conclusion may gain fields, unless other gates call its constructor. */
    private static List<String> of(Export export, String gate) {
        String prefix = "export " + gate + ".";
        return switch (export.kind()) {
            case FUNCTION, OPEN_CONCLUSION -> List.of(prefix + export.signature());
            case CONCLUSION, CONSTANTS ->
                export.members().stream()
                        .map(member -> prefix + export.name() + "." + member)
                        .toList();
        };
    }

    static List<String> sentences(String label, String vocabulary) throws IOException {
        return Files.readAllLines(Folders.CHECKOUT.resolve(vocabulary)).stream()
                .filter(line -> line.startsWith("["))
                .map(entry -> label + entry.split(" =", 2)[0])
                .toList();
    }

    static List<String> conclusions(Pack pack) throws ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        for (RuleSpec rule : pack.manifest().rules()) {
            for (String conclusion : rule.concludes()) {
                String[] gateAndType = conclusion.split("\\.", 2);
                lines.addAll(
                        fieldsOf(pack.classes().loadClass(GateSpec.packageOf(gateAndType[0]) + "." + gateAndType[1])));
            }
        }
        return lines;
    }

    private static List<String> fieldsOf(Class<?> conclusion) {
        String name = "conclusion " + conclusion.getName();
        List<String> lines = new ArrayList<>(List.of(name));
        for (var field : conclusion.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                lines.add(name + "." + field.getName() + ": " + field.getType().getSimpleName());
            }
        }
        return lines;
    }
}
