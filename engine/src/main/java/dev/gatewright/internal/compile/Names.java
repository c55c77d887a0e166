package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.text.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.drools.drl.ast.descr.ImportDescr;

/** Finds the conclusion that a type's name means in a gate. */
record Names(ParsedPack pack) {
    private static final List<String> PACKAGES_OF_JAVA =
            List.of("java.util", "java.util.stream", "java.util.regex", "java.util.function", "java.math");

    static String simple(String written) {
        return written.substring(written.lastIndexOf('.') + 1);
    }

    /** As {@code gate.Name}; empty for a fact, or for any other class. A gate's own comes before an imported one. */
    Optional<String> conclusion(String gate, String written) {
        String name = simple(written);
        return pack.interfaces().values().stream()
                .filter(owner -> owner.concludes(name))
                .map(GateInterface::id)
                .sorted(Comparator.comparing(owner -> !owner.equals(gate)))
                .filter(owner -> written.equals(name)
                        ? imports(gate, owner, name) || owner.equals(gate)
                        : written.equals(GateSpec.packageOf(owner) + "." + name))
                // As in Java, an import by name comes before one with a star.
                .min(Comparator.comparing(owner ->
                        !owner.equals(gate) && !importsOf(gate).contains(GateSpec.packageOf(owner) + "." + name)))
                .map(owner -> owner + "." + name);
    }

    /** What to do about a name that is no conclusion in its gate. */
    String suggestConclusion(String name) {
        List<String> others = pack.interfaces().values().stream()
                .flatMap(gate -> gate.declared().stream())
                .filter(other -> !other.equals(name))
                .toList();
        return importFor(name)
                .or(() -> Spelling.nearest(name, others).map(near -> "did you mean `" + near + "`?"))
                .orElse("declare it in this gate");
    }

    /** The fix for an unknown name that some gate exports, or that Java has. */
    Optional<String> importFor(String name) {
        return pack.interfaces().values().stream()
                .filter(gate -> gate.export(name).isPresent())
                .findFirst()
                .map(gate -> GateSpec.packageOf(gate.id()))
                .or(() -> PACKAGES_OF_JAVA.stream()
                        .filter(known -> Class.forName(Object.class.getModule(), known + "." + name) != null)
                        .findFirst())
                .map(home -> "add `import " + home + "." + name + ";`");
    }

    private boolean imports(String gate, String owner, String name) {
        String prefix = GateSpec.packageOf(owner) + ".";
        return importsOf(gate).contains(prefix + name) || importsOf(gate).contains(prefix + "*");
    }

    /** The files of one gate share their imports. */
    private List<String> importsOf(String gate) {
        return pack.filesOf(gate).stream()
                .flatMap(file -> file.descr().getImports().stream())
                .map(ImportDescr::getTarget)
                .toList();
    }
}
