package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.language.PlainFile;
import dev.gatewright.internal.language.Syntax;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.run.PositionsFunction;
import dev.gatewright.rules.Findings;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AccumulateImportDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;

/** A parsed rule file. Its folder gives it its package, and it sees the facts, the tools and {@code findings}. */
record RuleFile(PlainFile plain, PackageDescr descr, boolean currentFormat) {
    static final List<String> IMPORTED_PACKAGES = List.of("dev.gatewright.facts", "dev.gatewright.rules");
    static final List<String> IMPORTED_CLASSES = List.of(
            "java.time.Duration",
            "java.time.Instant",
            "java.util.ArrayList",
            "java.util.Comparator",
            "java.util.HashSet",
            "java.util.List",
            "java.util.Map",
            "java.util.Set",
            "java.util.TreeSet");
    private static final String FINDINGS = "findings";

    static RuleFile parse(PlainFile plain, boolean currentFormat) {
        PackFile file = plain.file();
        PackageDescr descr = Syntax.parse(file, file.text());
        RuleFile parsed = new RuleFile(plain, descr, currentFormat);
        parsed.refuseWhatFailsOpen();
        parsed.addPrelude();
        return parsed;
    }

    PackFile file() {
        return plain.file();
    }

    String gate() {
        return file().gate();
    }

    boolean isForCompatibility() {
        return currentFormat && Compatibility.isFile(file().path());
    }

    /** The names of its {@code declare} types and enums. */
    List<String> declared() {
        return Stream.concat(descr.getTypeDeclarations().stream(), descr.getEnumDeclarations().stream())
                .map(AbstractClassTypeDeclarationDescr::getTypeName)
                .toList();
    }

    RulesException error(BaseDescr at, String problem, String fix) {
        return new RulesException(file().place(Math.max(1, at.getLine())), problem, fix);
    }

    private void refuseWhatFailsOpen() {
        String own = GateSpec.packageOf(gate());
        if (!descr.getNamespace().isEmpty() && !descr.getNamespace().equals(own)) {
            throw new RulesException(
                    file().placeOf("package", 1, Integer.MAX_VALUE),
                    "the package is " + Spelling.quote(descr.getNamespace()) + ", but the folder makes it `" + own
                            + "`",
                    "remove the line");
        }
        Stream.<BaseDescr>concat(
                        Stream.concat(descr.getAttributes().stream(), Stream.ofNullable(descr.getUnit())),
                        Stream.concat(
                                descr.getWindowDeclarations().stream(), descr.getEntryPointDeclarations().stream()))
                .findFirst()
                .ifPresent(found -> {
                    throw error(
                            found, "a gate has no file-wide attributes, units, windows or entry points", "remove it");
                });
        for (GlobalDescr global : descr.getGlobals()) {
            if (!global.getIdentifier().equals(FINDINGS)) {
                throw error(global, "nothing sets the global `" + global.getIdentifier() + "`", "use a setting");
            }
        }
    }

    private void addPrelude() {
        String own = GateSpec.packageOf(gate());
        descr.setName(own);
        descr.setNamespace(own);
        descr.getRules().forEach(rule -> rule.setNamespace(own));
        descr.getFunctions().forEach(function -> function.setNamespace(own));
        descr.getTypeDeclarations().forEach(type -> type.setNamespace(own));

        IMPORTED_PACKAGES.forEach(name -> descr.addImport(new ImportDescr(name + ".*")));
        IMPORTED_CLASSES.forEach(name -> descr.addImport(new ImportDescr(name)));
        // Generated code imports the gate's package with a star too, which would leave such a name ambiguous.
        declared().stream()
                .filter(name -> IMPORTED_PACKAGES.stream()
                        .anyMatch(imported ->
                                RuleFile.class.getResource("/" + imported.replace('.', '/') + "/" + name + ".class")
                                        != null))
                .forEach(name -> descr.addImport(new ImportDescr(own + "." + name)));
        AccumulateImportDescr positions = new AccumulateImportDescr();
        positions.setTarget(PositionsFunction.class.getName());
        positions.setFunctionName("positions");
        descr.addAccumulateImport(positions);
        if (descr.getGlobals().isEmpty()) {
            descr.addGlobal(new GlobalDescr(FINDINGS, Findings.class.getName()));
        }
    }
}
