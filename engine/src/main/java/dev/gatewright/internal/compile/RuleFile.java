package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.run.PositionsFunction;
import dev.gatewright.rules.Findings;
import dev.gatewright.text.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateImportDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.io.ByteArrayResource;
import org.kie.api.io.Resource;

/** A parsed rule file. Its folder gives it its package, and it sees the facts, the tools and {@code findings}. */
record RuleFile(PackFile file, PackageDescr descr) {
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
    private static final String SHAPE_OF_A_RULE =
            "a rule is `rule \"name\"`, annotations, `salience`, `when`, `then` and `end`, with brackets closed";

    /** Parses {@code drl}, whose lines must be those of the file. */
    static RuleFile parse(PackFile file, String drl) {
        if (file.gate().isEmpty()) {
            throw new RulesException(file.origin(), "it is in no gate's folder", "move it beside a gate.yaml");
        }
        RuleFile parsed = new RuleFile(file, syntaxOf(file, drl));
        parsed.refuseWhatFailsOpen();
        parsed.addPrelude();
        return parsed;
    }

    /** Drools attaches this to its errors, which is the only way to tell what they are about. */
    static Resource resourceNamed(String name) {
        return new ByteArrayResource(name.getBytes(StandardCharsets.UTF_8)).setSourcePath(name);
    }

    RulesException error(BaseDescr at, String problem, String fix) {
        return new RulesException(file.place(Math.max(1, at.getLine())), problem, fix);
    }

    private static PackageDescr syntaxOf(PackFile file, String drl) {
        DrlParser parser = new DrlParser();
        PackageDescr descr;
        try {
            descr = parser.parse(resourceNamed(file.path()), drl);
        } catch (DroolsParserException unparsed) {
            descr = null;
        }
        if (descr != null && !parser.hasErrors()) {
            return descr;
        }
        // Later errors follow from the first.
        DroolsError first = parser.getErrors().stream().findFirst().orElse(null);
        int line = first == null || first.getLines().length == 0 ? 0 : first.getLines()[0];
        String detail =
                first == null ? "" : first.getMessage().lines().findFirst().orElse("");
        throw new RulesException(
                file.place(line > 0 ? line : (int) drl.lines().count()),
                "not valid DRL (" + detail.replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "") + ")",
                drl.lines()
                        .skip(Math.max(0, line - 1))
                        .findFirst()
                        .flatMap(Lookalikes::fixFor)
                        .orElse(SHAPE_OF_A_RULE));
    }

    private void refuseWhatFailsOpen() {
        String own = GateSpec.packageOf(file.gate());
        if (!descr.getNamespace().isEmpty() && !descr.getNamespace().equals(own)) {
            throw new RulesException(
                    file.placeOf("package", 1, Integer.MAX_VALUE),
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
        String own = GateSpec.packageOf(file.gate());
        descr.setName(own);
        descr.setNamespace(own);
        descr.getRules().forEach(rule -> rule.setNamespace(own));
        descr.getFunctions().forEach(function -> function.setNamespace(own));
        descr.getTypeDeclarations().forEach(type -> type.setNamespace(own));

        IMPORTED_PACKAGES.forEach(name -> descr.addImport(new ImportDescr(name + ".*")));
        IMPORTED_CLASSES.forEach(name -> descr.addImport(new ImportDescr(name)));
        AccumulateImportDescr positions = new AccumulateImportDescr();
        positions.setTarget(PositionsFunction.class.getName());
        positions.setFunctionName("positions");
        descr.addAccumulateImport(positions);
        if (descr.getGlobals().isEmpty()) {
            descr.addGlobal(new GlobalDescr(FINDINGS, Findings.class.getName()));
        }
    }
}
