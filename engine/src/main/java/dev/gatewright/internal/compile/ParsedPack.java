package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.Formats;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A pack whose files parse and declare nothing that Drools would let fail open.
 *
 * @param source with its sentences expanded
 * @param singleOwner the fields that the gates say no whole gate may own
 */
record ParsedPack(
        PackSource source,
        Formats formats,
        List<RuleFile> files,
        Exports exports,
        List<GateSpec> gates,
        List<RuleSpec> rules,
        List<InputSpec> inputs,
        List<Claim> claims,
        Map<String, String> singleOwner) {
    static ParsedPack of(Lowering lowering) {
        List<RuleFile> files = new ArrayList<>();
        ParsedPack pack = new ParsedPack(
                lowering.source(),
                lowering.formats(),
                files,
                new Exports(lowering.formats(), files),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new LinkedHashMap<>());
        Problems problems = new Problems();
        pack.parseFiles(lowering, problems);
        problems.refuseIfAny();
        pack.linkGates(problems);
        problems.refuseIfAny();
        pack.readGates(lowering, problems);
        problems.refuseIfAny();
        pack.readRules(problems);
        problems.refuseIfAny();
        return pack;
    }

    List<RuleFile> filesOf(String gate) {
        return files.stream().filter(file -> file.gate().equals(gate)).toList();
    }

    /** A rule's file as Drools gets it. */
    PackFile fileOf(RuleSpec rule) {
        return files.stream()
                .map(RuleFile::file)
                .filter(file -> file.path().equals(rule.file()))
                .findFirst()
                .orElseThrow();
    }

    /** What to do about a name that is no conclusion in its gate. */
    String suggestConclusion(String name) {
        List<String> others = files.stream()
                .flatMap(file -> file.declared().stream())
                .filter(other -> !other.equals(name))
                .toList();
        return importFor(name)
                .or(() -> Spelling.nearest(name, others).map(near -> "did you mean `" + near + "`?"))
                .orElse("declare it in this gate");
    }

    /** The fix for an unknown name that some gate exports. */
    Optional<String> importFor(String name) {
        return source.gates().stream()
                .filter(gate -> exports.find(gate, name).isPresent())
                .findFirst()
                .map(gate -> "add `import " + GateSpec.packageOf(gate) + "." + name + ";`");
    }

    private void parseFiles(Lowering lowering, Problems problems) {
        for (PackFile file : lowering.ruleFiles()) {
            problems.attempt(() -> {
                RuleFile parsed = RuleFile.parse(lowering.plain(file), formats.isCurrent(file.gate()));
                new Declarations(this, parsed).read();
                files.add(parsed);
            });
        }
    }

    private void linkGates(Problems problems) {
        Functions functions = new Functions(this);
        files.forEach(file -> problems.attempt(() -> functions.read(file)));
        exports.check(problems);
        problems.refuseIfAny();
        files.forEach(file -> problems.attempt(() -> functions.link(file)));
    }

    private void readGates(Lowering lowering, Problems problems) {
        List<FactType> types = new ArrayList<>(FactType.builtIn());
        inputs.forEach(input -> types.add(input.type()));
        for (String id : source.gates()) {
            problems.attempt(() -> {
                GateFile gate = GateFile.of(id, source);
                gates.add(gate.spec(types, claims, exports.of(id), lowering.extensionsOf(id)));
                claims.addAll(gate.claims());
                singleOwner.putAll(gate.singleOwner());
            });
        }
    }

    private void readRules(Problems problems) {
        Names names = new Names(files, inputs);
        RuleReader reader = new RuleReader(this, names);
        for (RuleFile file : files) {
            problems.attempt(new Insertions(this, names, file)::refuseInFunctions);
            for (RuleDescr rule : file.descr().getRules()) {
                problems.attempt(() -> rules.add(reader.read(file, rule, rules.size())));
            }
        }
        problems.refuseIfAny();
        List<RuleSpec> ordered = Order.derive(rules, reader.flows(), formats);
        rules.replaceAll(rule -> ordered.get(rule.index()));
        gates.forEach(gate -> problems.attempt(() -> requireAFinding(gate)));
        if (gates.isEmpty()) {
            problems.add("", "the pack has no gates", "give each gate a folder with a gate.yaml and a .drl file");
        }
    }

    private void requireAFinding(GateSpec gate) {
        if (rules.stream().noneMatch(rule -> rule.gate().equals(gate.id()) && rule.finding() != null)) {
            throw new RulesException(
                    GateFile.of(gate.id(), source).place(),
                    "no rule of the gate `" + gate.id() + "` gives a finding, so it would allow anything",
                    "add a .drl file beside it with a rule that has @finding");
        }
    }
}
