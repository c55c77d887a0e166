package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackFile.Role;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.List;
import org.drools.drl.ast.descr.RuleDescr;

/** A pack whose files parse and declare nothing that Drools would let fail open. */
record ParsedPack(
        PackSource source,
        List<RuleFile> files,
        List<GateSpec> gates,
        List<RuleSpec> rules,
        List<InputSpec> inputs,
        List<Claim> claims) {

    static ParsedPack of(PackSource source) {
        ParsedPack pack = new ParsedPack(
                source, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Problems problems = new Problems();
        pack.parseFiles(problems);
        problems.refuseIfAny();
        pack.readGates(problems);
        problems.refuseIfAny();
        pack.readRules(problems);
        problems.refuseIfAny();
        return pack;
    }

    private void parseFiles(Problems problems) {
        for (PackFile file : source.files()) {
            if (file.role() == Role.RULES || file.role() == Role.SENTENCES) {
                problems.attempt(() -> {
                    RuleFile parsed = RuleFile.parse(file, file.text());
                    inputs.addAll(Declarations.read(parsed, inputs));
                    files.add(parsed);
                });
            }
        }
    }

    private void readGates(Problems problems) {
        List<FactType> types = new ArrayList<>(FactType.builtIn());
        inputs.forEach(input -> types.add(input.type()));
        for (String id : source.gates()) {
            problems.attempt(() -> {
                GateFile gate = GateFile.of(id, source);
                gates.add(gate.spec(types));
                claims.addAll(gate.claims());
            });
        }
    }

    private void readRules(Problems problems) {
        RuleReader reader = new RuleReader(this);
        for (RuleFile file : files) {
            for (RuleDescr rule : file.descr().getRules()) {
                problems.attempt(() -> rules.add(reader.read(file, rule, rules.size())));
            }
        }
        problems.refuseIfAny();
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
