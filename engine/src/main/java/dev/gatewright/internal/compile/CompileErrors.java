package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.drools.Compilers;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.FunctionDescr;

/** Places the errors of Drools and of the Java compiler, which name generated code, at the line of the rule file. */
final class CompileErrors {
    private static final Pattern GENERATED_METHOD =
            Pattern.compile("Rule rule_r(\\d+)\\(|public static [^=(]*?(\\w+)\\(");
    private static final Pattern LINE_OF_JAVA = Pattern.compile("\\(line (\\d+),col");

    private final ParsedPack pack;
    private final Manifest manifest;
    private final Problems problems = new Problems();

    /** What has been told: one mistake gives many errors, all on one line or about one word of a passage. */
    private final Set<Object> told = new HashSet<>();

    CompileErrors(ParsedPack pack, Manifest manifest) {
        this.pack = pack;
        this.manifest = manifest;
    }

    void refuseRules(List<Compilers.Fault> faults) {
        for (Compilers.Fault fault : withCausesFirst(faults)) {
            Optional<Passage> rule = manifest.ruleLabelledIn(fault.where()).map(this::passageOf);
            Matcher line = LINE_OF_JAVA.matcher(fault.message());
            // Java is counted from a brace that Drools puts on a line before it.
            Optional<Passage> passage = line.find()
                    ? rule.map(Passage::consequence)
                            .or(this::unparsedFunction)
                            .map(java -> java.line(Integer.parseInt(line.group(1)) - 1))
                    : rule;
            passage.ifPresentOrElse(
                    found -> add(found, fault.message(), ""), () -> addAnywhere(fault.message(), pack.files()));
        }
        problems.refuseIfAny();
    }

    void refuseJava(List<Compilers.Fault> faults, Map<String, byte[]> java) {
        for (Compilers.Fault fault : withCausesFirst(faults)) {
            String gate = GateSpec.idOf(fault.where());
            List<String> lines = new String(Objects.requireNonNull(java.get(fault.where())), UTF_8)
                    .lines()
                    .limit(fault.line())
                    .toList();
            String code = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
            String className = fault.where().replaceAll(".*/|\\.java", "");
            Optional<Passage> passage = className.startsWith("Lambda")
                    ? userOf(className, gate, java)
                    : declarationOf(className, gate).or(() -> lastPartIn(gate, String.join("\n", lines)));
            passage.ifPresentOrElse(
                    found -> add(found, fault.message(), code), () -> addAnywhere(fault.message(), pack.filesOf(gate)));
        }
        problems.refuseIfAny();
    }

    /** An unknown type makes each use of what has that type an error too, and a faulty condition its lambda's use. */
    private static List<Compilers.Fault> withCausesFirst(List<Compilers.Fault> faults) {
        return faults.stream()
                .sorted(Comparator.comparing(
                                (Compilers.Fault fault) -> !fault.message().contains("resolved to a type"))
                        .thenComparing(fault -> isAboutALambda(fault.message())))
                .toList();
    }

    private static boolean isAboutALambda(String message) {
        return message.contains("LambdaPredicate") || message.contains("LambdaExtractor");
    }

    private void add(Passage passage, String message, String code) {
        if (!told.add(List.of(passage.file(), passage.start())) && isAboutALambda(message)) {
            return;
        }
        Advice.Told advice = new Advice(new Scope(pack, passage.file().gate()), passage).on(message, code);
        String place = passage.placeOf(advice.word());
        if (told.add(place)
                && (advice.word().isEmpty() || told.add(List.of(passage.file(), passage.start(), advice.word())))) {
            problems.add(place, advice.problem(), advice.fix());
        }
    }

    /** For an import or a declaration: the first rule that has the error's word, or else the first such line. */
    private void addAnywhere(String message, List<RuleFile> files) {
        for (RuleFile file : files) {
            Passage whole = Passage.of(file);
            String word = new Advice(new Scope(pack, file.gate()), whole)
                    .on(message, "")
                    .word();
            if (!word.isEmpty() && whole.has(word)) {
                Passage around = file.descr().getRules().stream()
                        .map(rule -> Passage.of(file, rule))
                        .filter(rule -> rule.has(word) && rule.placeOf(word).equals(whole.placeOf(word)))
                        .findFirst()
                        .orElse(whole);
                add(around, message, "");
                return;
            }
        }
        problems.add(
                "",
                "it does not compile (" + message.lines().findFirst().orElse("") + ")",
                "undo the last edits one by one");
    }

    private Optional<Passage> declarationOf(String name, String gate) {
        return pack.filesOf(gate).stream()
                .flatMap(file -> file.descr().getTypeDeclarations().stream()
                        .filter(type -> type.getTypeName().equals(name))
                        .map(type -> Passage.of(file, type)))
                .findFirst();
    }

    private Optional<Passage> userOf(String lambda, String gate, Map<String, byte[]> java) {
        return java.entrySet().stream()
                .filter(file -> GateSpec.idOf(file.getKey()).equals(gate))
                .map(file -> new String(file.getValue(), UTF_8))
                .filter(user -> user.contains(lambda + ".INSTANCE"))
                .findFirst()
                .flatMap(user -> lastPartIn(gate, user.substring(0, user.indexOf(lambda + ".INSTANCE"))))
                .map(rule -> lambda.startsWith("LambdaConsequence") ? rule.consequence() : rule);
    }

    /** The rule or function whose generated code some Java ends in. */
    private Optional<Passage> lastPartIn(String gate, String java) {
        return GENERATED_METHOD
                .matcher(java.replace("public static org.drools.model.Rule", "Rule"))
                .results()
                .reduce((earlier, later) -> later)
                .flatMap(method -> method.group(1) != null
                        ? Optional.of(passageOf(manifest.rulesOf(gate).get(Integer.parseInt(method.group(1)))))
                        : function(
                                pack.filesOf(gate),
                                function -> function.getName().equals(method.group(2))));
    }

    /** Drools does not say which. */
    private Optional<Passage> unparsedFunction() {
        return function(pack.files(), function -> !Compilers.isJava(function.getBody()));
    }

    private static Optional<Passage> function(List<RuleFile> files, Predicate<FunctionDescr> wanted) {
        return files.stream()
                .flatMap(file -> file.descr().getFunctions().stream()
                        .filter(function -> function.getLine() > 0 && wanted.test(function))
                        .map(function -> Passage.of(file, function)))
                .findFirst();
    }

    private Passage passageOf(RuleSpec rule) {
        RuleFile file = pack.filesOf(rule.gate()).stream()
                .filter(own -> own.file().path().equals(rule.file()))
                .findFirst()
                .orElseThrow();
        return new Passage(file.file(), rule.line(), rule.line(), rule.endLine());
    }
}
