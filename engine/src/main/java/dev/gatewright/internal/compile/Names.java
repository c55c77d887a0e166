package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.InputSpec;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.ImportDescr;

/** Finds the conclusion that a type's name means in a gate. */
final class Names {
    private final List<RuleFile> files;
    private final Map<String, Set<String>> conclusionsByGate = new LinkedHashMap<>();

    Names(List<RuleFile> files, List<InputSpec> inputs) {
        this.files = files;
        for (RuleFile file : files) {
            file.descr().getTypeDeclarations().stream()
                    .filter(type ->
                            inputs.stream().noneMatch(input -> input.className().equals(type.getFullTypeName())))
                    .forEach(type -> conclusionsByGate
                            .computeIfAbsent(file.gate(), gate -> new HashSet<>())
                            .add(type.getTypeName()));
        }
    }

    static String simple(String written) {
        return written.substring(written.lastIndexOf('.') + 1);
    }

    /** As {@code gate.Name}; empty for a fact, or for any other class. A gate's own comes before an imported one. */
    Optional<String> conclusion(String gate, String written) {
        String name = simple(written);
        return Stream.concat(Stream.of(gate), conclusionsByGate.keySet().stream())
                .filter(owner -> conclusionsByGate.getOrDefault(owner, Set.of()).contains(name))
                .filter(owner -> written.equals(name)
                        ? imports(gate, owner, name) || owner.equals(gate)
                        : written.equals(GateSpec.packageOf(owner) + "." + name))
                // As in Java, an import by name comes before one with a star.
                .min(Comparator.comparing(owner ->
                        !owner.equals(gate) && !importsOf(gate).contains(GateSpec.packageOf(owner) + "." + name)))
                .map(owner -> owner + "." + name);
    }

    private boolean imports(String gate, String owner, String name) {
        String prefix = GateSpec.packageOf(owner) + ".";
        return importsOf(gate).contains(prefix + name) || importsOf(gate).contains(prefix + "*");
    }

    /** The files of one gate share their imports. */
    private List<String> importsOf(String gate) {
        return files.stream()
                .filter(file -> file.gate().equals(gate))
                .flatMap(file -> file.descr().getImports().stream())
                .map(ImportDescr::getTarget)
                .toList();
    }
}
