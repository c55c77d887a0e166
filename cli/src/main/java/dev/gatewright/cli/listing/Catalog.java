package dev.gatewright.cli.listing;

import dev.gatewright.Effect;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.run.Judge;
import dev.gatewright.internal.text.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The one model behind every listing.
 *
 * @param digest of the rule files and the settings in force, as a verdict gives it
 */
record Catalog(String digest, List<Gate> gates, PackSource source) {

    /** One gate. Its rules are in the order of their files. */
    record Gate(
            GateSpec spec,
            Mode mode,
            boolean required,
            List<Setting> settings,
            List<RuleSpec> rules,
            List<InputSpec> inputs) {

        String id() {
            return spec.id();
        }

        /** One for each rule that gives a finding, strongest first. */
        List<Finding> findings() {
            List<Finding> findings = new ArrayList<>();
            for (RuleSpec rule : rules) {
                RuleSpec.Gives gives = rule.finding();
                if (gives != null) {
                    findings.add(new Finding(gives.code(), gives.effect(), gives.remedy(), rule));
                }
            }
            findings.sort(Comparator.comparing(Finding::effect, Comparator.reverseOrder())
                    .thenComparing(Finding::code)
                    .thenComparing(finding -> finding.rule().name()));
            return findings;
        }

        /** The rules that read each field, by the field's name. */
        Map<String, List<RuleSpec>> readers() {
            Map<String, List<RuleSpec>> readers = new TreeMap<>();
            for (RuleSpec rule : rules) {
                rule.reads()
                        .forEach(field -> readers.computeIfAbsent(field, unused -> new ArrayList<>())
                                .add(rule));
            }
            return readers;
        }

        /** Facts, and the conclusions of other gates, that its rules match. */
        List<String> sources() {
            return rules.stream()
                    .flatMap(rule -> rule.matches().stream())
                    .filter(type -> !gateOf(type).equals(id()))
                    .distinct()
                    .sorted()
                    .toList();
        }

        /** A type as this gate's rules write it. */
        String shortName(String type) {
            return gateOf(type).equals(id()) ? type.substring(id().length() + 1) : type;
        }
    }

    record Finding(String code, Effect effect, String remedy, RuleSpec rule) {}

    /** A setting, and its value in force. */
    record Setting(SettingSpec spec, Object value) {
        boolean isChanged() {
            return !value.equals(spec.defaultValue());
        }

        String shownValue() {
            return show(value);
        }

        String shownDefault() {
            return show(spec.defaultValue());
        }

        /** The values that it accepts, in words. */
        String range() {
            if (!spec.choices().isEmpty()) {
                return String.join(", ", spec.choices());
            }
            return spec.type().id()
                    + (spec.min() == null ? "" : " from " + spec.min())
                    + (spec.max() == null ? "" : " up to " + spec.max());
        }

        private static String show(Object value) {
            return value instanceof String text && !text.isEmpty() ? text : Json.write(value);
        }
    }

    static Catalog of(Judge judge) {
        Manifest manifest = judge.pack().manifest();
        List<Gate> gates = manifest.gates().stream()
                .map(gate -> new Gate(
                        gate,
                        judge.settings().modeOf(gate.id()),
                        judge.required().contains(gate.id()),
                        gate.settings().stream()
                                .map(spec -> new Setting(spec, judge.settings().valueOf(spec.name())))
                                .toList(),
                        manifest.rulesOf(gate.id()),
                        manifest.inputs().stream()
                                .filter(input -> input.gate().equals(gate.id()))
                                .toList()))
                .toList();
        return new Catalog(judge.digest(), gates, judge.pack().source());
    }

    /** The gate that declares a conclusion type; empty for a fact type. */
    static String gateOf(String type) {
        return type.substring(0, Math.max(0, type.indexOf('.')));
    }

    int ruleCount() {
        return gates.stream().mapToInt(gate -> gate.rules().size()).sum();
    }

    Catalog only(List<String> ids) {
        return new Catalog(
                digest, gates.stream().filter(gate -> ids.contains(gate.id())).toList(), source);
    }
}
