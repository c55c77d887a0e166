package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.guard.CodePart;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.internal.pack.SettingSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** A pack whose files parse and declare nothing that Drools would let fail open. A reused gate's are not read. */
final class ParsedPack {
    private final Lowering lowering;
    private final Problems problems = new Problems();
    private final Map<String, CompiledGate> reused;
    private final Map<String, ParsedGate> parsed = new LinkedHashMap<>();
    private final Map<String, GateInterface> interfaces = new LinkedHashMap<>();
    private final List<GateSpec> gates = new ArrayList<>();
    private final List<RuleSpec> rules = new ArrayList<>();
    private final List<Flow> flows = new ArrayList<>();
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, String> singleOwner = new LinkedHashMap<>();

    /** Those of {@code earlier} are reused that still fit the gates around them. */
    ParsedPack(Lowering lowering, Map<String, CompiledGate> earlier) {
        this.lowering = lowering;
        this.reused = new TreeMap<>(earlier);
        lowering.ruleFilesOf("")
                .forEach(
                        file -> problems.add(file.origin(), "it is in no gate's folder", "move it beside a gate.yaml"));
        for (String id : source().gates()) {
            CompiledGate compiled = reused.get(id);
            interfaces.put(id, compiled == null ? parse(id).offered() : compiled.offered());
            claims.addAll(claimsOfFunctions(id));
        }
        refuseInputsOfOneName();
        problems.refuseIfAny();
        source().gates().forEach(id -> problems.attempt(() -> readGateFile(id)));
        problems.refuseIfAny();
        earlier.values().stream().filter(gate -> !fits(gate)).forEach(gate -> parse(gate.id()));
        files().forEach(file -> exports().check(file, problems));
        problems.refuseIfAny();
        files().forEach(file -> problems.attempt(() -> new Functions(this).link(file)));
        problems.refuseIfAny();
        source().gates().forEach(this::readRules);
        problems.refuseIfAny();
        gates.forEach(gate -> problems.attempt(() -> requireAFinding(gate)));
        if (gates.isEmpty()) {
            problems.add("", "the pack has no gates", "give each gate a folder with a gate.yaml and a .drl file");
        }
        problems.refuseIfAny();
    }

    /** With its sentences expanded. */
    PackSource source() {
        return lowering.source();
    }

    /** The ids of the gates that must be compiled. */
    List<String> changed() {
        return source().gates().stream().filter(parsed::containsKey).toList();
    }

    Collection<CompiledGate> reused() {
        return reused.values();
    }

    /** Of the gates that must be compiled. */
    List<RuleFile> files() {
        return changed().stream().flatMap(gate -> filesOf(gate).stream()).toList();
    }

    List<RuleFile> filesOf(String gate) {
        return Objects.requireNonNull(parsed.get(gate), gate).files();
    }

    /** Of every gate, by its id. */
    Map<String, GateInterface> interfaces() {
        return interfaces;
    }

    Exports exports() {
        return new Exports(interfaces);
    }

    List<InputSpec> inputs() {
        return interfaces.values().stream()
                .flatMap(gate -> gate.inputs().stream())
                .toList();
    }

    List<String> settings() {
        return gates.stream()
                .flatMap(gate -> gate.settings().stream())
                .map(SettingSpec::name)
                .toList();
    }

    List<Claim> claims() {
        return claims;
    }

    /** The fields that the gates say no whole gate may own, each with its place. */
    Map<String, String> singleOwner() {
        return singleOwner;
    }

    /** With the rules' order derived, which fails if none can serve. */
    Manifest manifest(String digest) {
        return new Manifest(
                digest,
                gates,
                Order.derive(rules, flows, lowering.formats()),
                inputs(),
                source().gates().stream().map(CodeGenerator::classOfFunctions).toList());
    }

    /** One of the {@link #changed()} gates, with its own share of the code and the classes. */
    CompiledGate compiled(String id, List<CodePart> code, Map<String, byte[]> classes) {
        List<RuleSpec> own =
                rules.stream().filter(rule -> rule.gate().equals(id)).toList();
        Map<String, byte[]> ownClasses = new TreeMap<>(classes);
        ownClasses.keySet().removeIf(name -> !name.startsWith(GateSpec.packageOf(id) + "."));
        return new CompiledGate(
                Reuse.keyOf(id, lowering),
                interfacesUsedBy(id),
                Objects.requireNonNull(interfaces.get(id)),
                own,
                own.stream().map(rule -> flows.get(rule.index())).toList(),
                claimsOfFunctions(id),
                code.stream().filter(part -> part.gate().equals(id)).toList(),
                ownClasses);
    }

    private ParsedGate parse(String id) {
        reused.remove(id);
        return parsed.computeIfAbsent(id, unseen -> ParsedGate.of(id, lowering, problems));
    }

    private List<Claim> claimsOfFunctions(String id) {
        CompiledGate compiled = reused.get(id);
        return compiled == null ? parse(id).claims() : compiled.claims();
    }

    private boolean fits(CompiledGate gate) {
        List<String> settings = settings();
        return gate.builtAgainst().equals(interfacesUsedBy(gate.id()))
                && gate.rules().stream().allMatch(rule -> settings.containsAll(rule.settings()));
    }

    /** Their digests by their ids. That of a gate which the pack lacks is empty. */
    private Map<String, String> interfacesUsedBy(String id) {
        Map<String, String> used = new TreeMap<>();
        Deque<String> pending =
                new ArrayDeque<>(Objects.requireNonNull(interfaces.get(id)).names());
        while (!pending.isEmpty()) {
            String next = pending.pop();
            GateInterface gate = interfaces.get(next);
            if (used.put(next, gate == null ? "" : gate.digest()) == null && gate != null) {
                pending.addAll(gate.names());
            }
        }
        return used;
    }

    private void refuseInputsOfOneName() {
        Set<String> taken = new HashSet<>();
        for (InputSpec input : inputs()) {
            String name = input.type().javaName();
            if (!taken.add(name.toLowerCase(Locale.ROOT))) {
                PackFile file = lowering.ruleFilesOf(input.gate()).stream()
                        .filter(own -> own.declares(name))
                        .findFirst()
                        .orElseGet(() -> lowering.ruleFilesOf(input.gate()).get(0));
                problems.add(
                        file.placeOf(name, 1, Integer.MAX_VALUE),
                        "`" + name + "` is a fact type already",
                        "choose another name");
            }
        }
    }

    private void readGateFile(String id) {
        List<FactType> types = new ArrayList<>(FactType.builtIn());
        inputs().forEach(input -> types.add(input.type()));
        GateFile gate = GateFile.of(id, source());
        List<Export> exports = Objects.requireNonNull(interfaces.get(id)).exports();
        gates.add(gate.spec(types, claimsOfFunctions(id), exports, lowering.changesTo(id)));
        claims.addAll(gate.claims());
        singleOwner.putAll(gate.singleOwner());
    }

    private void readRules(String id) {
        CompiledGate compiled = reused.get(id);
        if (compiled != null) {
            compiled.rules().forEach(this::add);
            flows.addAll(compiled.flows());
            return;
        }
        RuleReader reader = new RuleReader(this);
        for (RuleFile file : filesOf(id)) {
            problems.attempt(new Insertions(this, file)::refuseInFunctions);
            file.descr().getRules().forEach(rule -> problems.attempt(() -> add(reader.read(file, rule))));
        }
        flows.addAll(reader.flows());
    }

    private void add(RuleSpec written) {
        RuleSpec rule = written.at(rules.size());
        rules.add(rule);
        if (!rule.owns().isEmpty()) {
            String place = source().file(rule.file()).placeOf("@owns", rule);
            rule.owns().forEach(field -> claims.add(Claim.ofRule(field, rule, place)));
        }
    }

    private void requireAFinding(GateSpec gate) {
        if (rules.stream().noneMatch(rule -> rule.gate().equals(gate.id()) && rule.finding() != null)) {
            throw new RulesException(
                    GateFile.of(gate.id(), source()).place(),
                    "no rule of the gate `" + gate.id() + "` gives a finding, so it would allow anything",
                    "add a .drl file beside it with a rule that has @finding");
        }
    }
}
