package dev.gatewright;

import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Mode;
import dev.gatewright.internal.pack.SettingSpec;
import dev.gatewright.internal.run.Judge;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One gate of a {@link Listing}. Immutable. */
public final class ListedGate {
    private final GateSpec spec;
    private final Judge judge;
    private final List<ListedRule> rules;

    ListedGate(GateSpec spec, Judge judge) {
        this.spec = spec;
        this.judge = judge;
        this.rules = judge.pack().manifest().rulesOf(spec.id()).stream()
                .map(rule -> new ListedRule(rule, judge.pack()))
                .toList();
    }

    /** Such as {@code shadowing}. */
    public String id() {
        return spec.id();
    }

    /** What it holds, in a sentence. */
    public String summary() {
        return spec.summary();
    }

    /** The names of the fact types that make it apply. */
    public List<String> appliesTo() {
        return spec.appliesTo();
    }

    /** {@code enforce}, {@code warn} or {@code off}. */
    public String mode() {
        return judge.settings().modeOf(id()).name().toLowerCase(Locale.ROOT);
    }

    /** Whether it blocks when it does not apply. */
    public boolean isRequired() {
        return judge.required().contains(id());
    }

    /** Its mode first, and last the mode of each finding that was given one. */
    public List<ListedSetting> settings() {
        Stream<SettingSpec> ofFindings = judge.pack().manifest().codesOf(id()).stream()
                .map(code -> Mode.setting(id(), code))
                .filter(mode -> judge.settings().changed().containsKey(mode.name()));
        return Stream.concat(spec.settings().stream(), ofFindings)
                .map(setting -> new ListedSetting(setting, judge.settings().valueOf(setting.name())))
                .toList();
    }

    /** The mode in force for one of its findings: {@code enforce}, {@code warn} or {@code off}. */
    public String modeOf(String code) {
        return judge.settings().modeOf(id(), code).name().toLowerCase(Locale.ROOT);
    }

    /** The names of the rules that extensions have dropped from it. */
    public List<String> droppedRules() {
        return spec.extensions().stream()
                .flatMap(extension -> extension.drops().stream())
                .toList();
    }

    /** In the order of their files. */
    public List<ListedRule> rules() {
        return rules;
    }

    /** One for each rule that gives a finding, strongest first. */
    public List<ListedFinding> findings() {
        return rules.stream()
                .flatMap(rule -> rule.finding().stream())
                .sorted(Comparator.comparing(ListedFinding::effect, Comparator.reverseOrder())
                        .thenComparing(ListedFinding::code)
                        .thenComparing(finding -> finding.rule().name()))
                .toList();
    }

    /** The fact types that it declares with {@code @input}. */
    public List<FactType> inputs() {
        return inputSpecs().map(InputSpec::type).toList();
    }

    /** The fields that any of its rules may read, each with the reason why no one rule owns it. */
    public Map<String, String> owns() {
        return Collections.unmodifiableMap(spec.owns());
    }

    /** The fields that a function owns, each with that function's name. */
    public Map<String, String> functionOwners() {
        return Collections.unmodifiableMap(spec.functionOwners());
    }

    /** What other gates may use. Empty for a gate of format 1, whose conclusions are all public. */
    public List<ListedExport> exports() {
        return spec.exports().stream()
                .sorted(Comparator.comparing(export -> export.kind() == Export.Kind.FUNCTION))
                .map(ListedExport::new)
                .toList();
    }

    Map<String, Object> toMap() {
        Map<String, Object> json = spec.toJson();
        json.put("settings", settings().stream().map(ListedSetting::toMap).toList());
        json.put("required", isRequired());
        json.put("inputs", inputSpecs().map(InputSpec::toJson).toList());
        json.put("findings", findings().stream().map(ListedFinding::toMap).toList());
        json.put("rules", rules.stream().map(ListedRule::toMap).toList());
        return json;
    }

    private Stream<InputSpec> inputSpecs() {
        return judge.pack().manifest().inputs().stream()
                .filter(input -> input.gate().equals(id()));
    }
}
