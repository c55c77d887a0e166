package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.drools.Compilers;
import dev.gatewright.internal.pack.Bundle;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;

/** Turns the gates that have changed into classes. */
final class CodeGenerator {
    private static final Set<String> METHODS_OF_OBJECT =
            Set.of("wait", "notify", "notifyAll", "clone", "finalize", "getClass");

    private static final Pattern CLASS_OF_RULES =
            Pattern.compile("/(Lambda(Consequence|Predicate|Extractor)|Rules)[0-9A-Fa-f]{32}");

    private CodeGenerator() {}

    /** The class whose static methods are a gate's functions. */
    static String classOfFunctions(String gate) {
        return Compilers.modelClassOf(GateSpec.packageOf(gate));
    }

    /** By binary name. */
    static Map<String, byte[]> generate(ParsedPack pack, Manifest manifest) {
        if (pack.changed().isEmpty()) {
            return Map.of();
        }
        CompileErrors errors = new CompileErrors(pack, manifest);
        ClassLoader reused = new ReusedClasses(pack.reused());
        Map<FunctionDescr, String> results = eraseResults(pack);
        Compilers.Output generated =
                Compilers.toJava(pack.files().stream().map(RuleFile::descr).toList(), CodeGenerator::labelOf, reused);
        errors.refuseRules(generated.faults());
        errors.refuseRules(SilentSlips.in(pack, generated.files()));

        Map<String, byte[]> java = new TreeMap<>(generated.files());
        pack.files().forEach(file -> file.descr().getTypeDeclarations().forEach(type -> addAccessors(type, java)));
        results.forEach((function, result) -> restoreResult(function, result, java));
        Compilers.Output compiled = Compilers.toClasses(java, reused);
        errors.refuseJava(compiled.faults(), java);
        Map<String, byte[]> classes = new TreeMap<>(compiled.files());
        Equality equality = new Equality();
        classes.replaceAll((path, bytes) -> isWrittenInFormat2(pack, path) ? equality.byValue(bytes) : bytes);
        errors.refuseJava(equality.faults(), java);
        return Bytecode.prepare(Bundle.classesIn(classes), pack.inputs());
    }

    /** The rest is what Drools writes for a declared type. */
    private static boolean isWrittenInFormat2(ParsedPack pack, String classFile) {
        return CLASS_OF_RULES.matcher(classFile).find()
                && pack.filesOf(GateSpec.idOf(classFile)).stream().anyMatch(RuleFile::currentFormat);
    }

    private static String labelOf(RuleDescr rule) {
        return RuleSpec.label(GateSpec.idOf(rule.getNamespace()), RuleSpec.indexOf(rule.getName()));
    }

    /** Drools finds no class called {@code List<String>}, and would take a function that returns one for unknown. */
    private static Map<FunctionDescr, String> eraseResults(ParsedPack pack) {
        Map<FunctionDescr, String> written = new LinkedHashMap<>();
        pack.files().stream()
                .filter(RuleFile::currentFormat)
                .flatMap(file -> file.descr().getFunctions().stream())
                .filter(function -> String.valueOf(function.getReturnType()).endsWith(">"))
                .forEach(function -> {
                    written.put(function, function.getReturnType());
                    function.setReturnType(function.getReturnType().replaceFirst("\\s*<.*", ""));
                });
        return written;
    }

    private static void restoreResult(FunctionDescr function, String result, Map<String, byte[]> sources) {
        String head = "static %s " + function.getName() + "(";
        sources.computeIfPresent(
                Compilers.modelClassOf(function.getNamespace()).replace('.', '/') + ".java",
                (path, java) -> new String(java, UTF_8)
                        .replace(head.formatted(function.getReturnType()), head.formatted(result))
                        .getBytes(UTF_8));
    }

    /** Drools gives a declared type only {@code getSuite()}. With {@code suite()} too, it is read as a fact is. */
    private static void addAccessors(TypeDeclarationDescr type, Map<String, byte[]> sources) {
        sources.computeIfPresent(type.getFullTypeName().replace('.', '/') + ".java", (path, bytes) -> {
            String java = new String(bytes, UTF_8);
            String accessors = type.getFields().values().stream()
                    .filter(field -> !java.contains(" " + field.getFieldName() + "()"))
                    .filter(field -> !METHODS_OF_OBJECT.contains(field.getFieldName()))
                    .map(field -> "public %s %s() { return %2$s; }\n"
                            .formatted(field.getPattern().getObjectType(), field.getFieldName()))
                    .collect(Collectors.joining());
            return (java.substring(0, java.lastIndexOf('}')) + accessors + "}").getBytes(UTF_8);
        });
    }
}
