package dev.gatewright.internal.compile;

import dev.gatewright.internal.guard.Claim;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Compatibility;
import dev.gatewright.internal.language.FunctionHead;
import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;

/**
 * A gate whose files parse. This much needs no other gate.
 *
 * @param claims those of its functions
 */
record ParsedGate(List<RuleFile> files, GateInterface offered, List<Claim> claims) {
    private static final Pattern NAME_OF_A_GATE = Pattern.compile("\\bgates\\s*\\.\\s*(\\w+)");
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w.])[A-Z]\\w*");

    static ParsedGate of(String id, Lowering lowering, Problems problems) {
        boolean current = lowering.formats().isCurrent(id);
        List<RuleFile> files = new ArrayList<>();
        Declarations declarations = new Declarations();
        for (PackFile file : lowering.ruleFilesOf(id)) {
            problems.attempt(() -> {
                RuleFile parsed = RuleFile.parse(lowering.plain(file), current);
                declarations.read(parsed);
                files.add(parsed);
            });
        }
        UnaryOperator<String> inFull = inFull(id, files);
        Map<String, List<String>> types = new TreeMap<>();
        Map<String, List<String>> enums = new TreeMap<>();
        List<Export> functions = new ArrayList<>();
        for (RuleFile file : files) {
            file.descr()
                    .getTypeDeclarations()
                    .forEach(type -> types.put(type.getTypeName(), Declarations.fieldsOf(type, inFull)));
            file.descr()
                    .getEnumDeclarations()
                    .forEach(type -> enums.put(type.getTypeName(), Declarations.constantsOf(type)));
            file.descr().getFunctions().forEach(function -> functions.add(Functions.signatureOf(function, inFull, "")));
        }
        List<Export> exports = new ArrayList<>(declarations.exports());
        List<Claim> claims = new ArrayList<>();
        for (FunctionHead head : files.stream()
                .flatMap(file -> file.plain().functions().stream())
                .toList()) {
            head.owns().forEach(field -> claims.add(Claim.ofFunction(field, id, head.name(), head.place())));
            problems.attempt(() -> {
                FunctionDescr function = Functions.theOne(head, files);
                if (head.exported()) {
                    exports.add(Functions.signatureOf(function, UnaryOperator.identity(), head.about()));
                }
            });
        }
        List<PackFile> written = lowering.ruleFilesOf(id);
        GateInterface offered = new GateInterface(
                id,
                current,
                gatesNamedIn(written.stream()),
                gatesNamedIn(written.stream().filter(file -> current && !Compatibility.isFile(file.path()))),
                types,
                enums,
                declarations.inputs(),
                functions,
                exports);
        return new ParsedGate(files, offered, claims);
    }

    private static List<String> gatesNamedIn(Stream<PackFile> files) {
        return files.flatMap(file -> NAME_OF_A_GATE
                        .matcher(Code.of(file.text()).text())
                        .results()
                        .map(named -> named.group(1).replace('_', '-'))
                        .filter(gate -> !gate.equals(file.gate())))
                .distinct()
                .sorted()
                .toList();
    }

    /** Writes out each name in a type that only this gate can resolve. */
    private static UnaryOperator<String> inFull(String id, List<RuleFile> files) {
        Map<String, String> known = new HashMap<>();
        for (RuleFile file : files) {
            file.descr()
                    .getImports()
                    .forEach(imported -> known.put(Names.simple(imported.getTarget()), imported.getTarget()));
            file.declared().forEach(name -> known.put(name, GateSpec.packageOf(id) + "." + name));
        }
        return type -> TYPE_NAME
                .matcher(type)
                .replaceAll(name -> Matcher.quoteReplacement(known.getOrDefault(name.group(), name.group())));
    }
}
