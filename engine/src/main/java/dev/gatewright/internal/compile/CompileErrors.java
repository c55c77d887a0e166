package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.drools.Compilers;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.text.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places the errors of Drools and of the Java compiler, which name generated code, at the line of the rule file. */
final class CompileErrors {
    private static final Pattern RULE_METHOD = Pattern.compile("Rule rule_r(\\d+)\\(");
    /** The ways in which the two compilers name what they do not know. */
    private static final Pattern UNKNOWN = Pattern.compile(String.join(
            "|",
            "Unknown field (\\S+) on",
            "Unable to parse left part of expression: (\\w+) ",
            "Unable to find class:? '?([\\w.$]+)",
            "Unable to resolve ObjectType '([\\w.$]+)",
            "Unknown symbol:? '?([\\w.$]+)",
            "Method (\\w+) on .* is missing",
            "Unknown function for accumulate: (\\w+)",
            "The method (\\w+)\\(.*\\) is undefined",
            "imported\\. ([\\w.$]+) resolves to a package",
            "([\\w.$]+) cannot be resolved"));

    private static final Pattern VARIABLE = Pattern.compile("\\$\\w+");
    private static final Pattern CONSEQUENCE_LINE = Pattern.compile("parse consequence caused by: \\(line (\\d+)");

    private final ParsedPack pack;
    private final Manifest manifest;
    private final Problems problems = new Problems();

    CompileErrors(ParsedPack pack, Manifest manifest) {
        this.pack = pack;
        this.manifest = manifest;
    }

    void refuseRules(List<Compilers.Fault> faults) {
        faults.forEach(fault -> add(manifest.ruleLabelledIn(fault.where()).orElse(null), "", fault.message(), ""));
        problems.refuseIfAny();
    }

    void refuseJava(List<Compilers.Fault> faults, Map<String, byte[]> java) {
        if (!faults.isEmpty()) {
            Map<String, String> sources = new TreeMap<>();
            java.forEach((path, bytes) -> sources.put(path, new String(bytes, UTF_8)));
            faults.forEach(fault -> fromJava(fault, sources));
        }
        problems.refuseIfAny();
    }

    private void fromJava(Compilers.Fault error, Map<String, String> sources) {
        String path = error.where();
        String source = sources.getOrDefault(path, "");
        List<String> lines = source.lines().toList();
        int line = Math.min(error.line(), lines.size());
        String gate = GateSpec.idOf(path);
        RuleSpec rule = lastRuleIn(gate, String.join("\n", lines.subList(0, line)));
        String className = path.substring(path.lastIndexOf('/') + 1).replace(".java", "");
        if (className.startsWith("Lambda")) {
            rule = sources.values().stream()
                    .filter(user -> user.contains("package " + GateSpec.packageOf(gate) + ";")
                            && user.contains(className + ".INSTANCE"))
                    .findFirst()
                    .map(user -> lastRuleIn(gate, user.substring(0, user.indexOf(className + ".INSTANCE"))))
                    .orElse(null);
        }
        add(rule, path, error.message(), line == 0 ? "" : lines.get(line - 1));
    }

    private void add(@Nullable RuleSpec rule, String javaPath, String message, String javaLine) {
        String detail = message.lines().findFirst().orElse("").replaceAll("\\b(?:[a-z_]+\\.){2,}(?=[A-Z])", "");
        Optional<String> unknown = unknownNameIn(message).or(() -> unboundVariableIn(detail, rule));
        String word = unknown.or(() -> tellingWord(javaLine.isEmpty() ? detail : javaLine, rule))
                .orElse("");
        String place = rule == null ? placeOutsideRules(word, javaPath) : placeInRule(word, detail, rule);
        if (unknown.isPresent()) {
            Set<String> names = word.startsWith("$") && rule != null ? boundVariables(rule) : knownNames();
            names.remove(word);
            String fix = new Names(pack)
                    .importFor(word)
                    .or(() -> Spelling.nearest(word, names).map(name -> "did you mean `" + name + "`?"))
                    .orElse("check its spelling, and that it is declared, bound or imported");
            problems.add(place, "unknown name " + Spelling.quote(word) + " (" + detail.strip() + ")", fix);
        } else {
            problems.add(place, "it does not compile (" + detail.strip() + ")", "check the types and the syntax here");
        }
    }

    private String placeInRule(String word, String detail, RuleSpec rule) {
        PackFile file = fileOf(rule);
        Matcher inConsequence = CONSEQUENCE_LINE.matcher(detail);
        if (!inConsequence.find()) {
            return file.placeOf(word, rule);
        }
        // Drools counts from a brace that it puts on a line before the consequence.
        List<String> lines = linesOf(rule);
        int then = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).matches(".*\\bthen\\b[^\"]*"))
                .findFirst()
                .orElse(0);
        return file.place(Math.min(rule.endLine(), rule.line() + then + Integer.parseInt(inConsequence.group(1)) - 1));
    }

    private Optional<String> unboundVariableIn(String detail, @Nullable RuleSpec rule) {
        if (rule == null || !detail.startsWith("Unable to Analyse")) {
            return Optional.empty();
        }
        Set<String> bound = boundVariables(rule);
        return VARIABLE.matcher(detail)
                .results()
                .map(MatchResult::group)
                .filter(name -> !bound.contains(name))
                .findFirst();
    }

    private Set<String> boundVariables(RuleSpec rule) {
        return Pattern.compile("(\\$\\w+)\\s*:")
                .matcher(String.join("\n", linesOf(rule)))
                .results()
                .map(binding -> binding.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private List<String> linesOf(RuleSpec rule) {
        return fileOf(rule).text().lines().toList().subList(rule.line() - 1, rule.endLine());
    }

    private static Optional<String> unknownNameIn(String message) {
        Matcher unknown = UNKNOWN.matcher(message);
        if (unknown.find()) {
            for (int group = 1; group <= unknown.groupCount(); group++) {
                if (unknown.group(group) != null) {
                    String name = unknown.group(group);
                    return Optional.of(name.substring(name.lastIndexOf('.') + 1));
                }
            }
        }
        return Optional.empty();
    }

    /** The word of an error that stands on the fewest lines of its rule. */
    private Optional<String> tellingWord(String text, @Nullable RuleSpec rule) {
        if (rule == null) {
            return Optional.empty();
        }
        PackFile file = fileOf(rule);
        String ruleText = String.join("\n", linesOf(rule));
        return Pattern.compile("[$\\w]{2,}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> !file.placeOf(word, rule).equals(file.place(rule.line())))
                .min(Comparator.comparingInt(word -> ruleText.split(Pattern.quote(word), -1).length));
    }

    /** For an import, a declaration or a function: the first file of its gate that has the word. */
    private String placeOutsideRules(String word, String javaPath) {
        List<PackFile> files = pack.files().stream()
                .map(RuleFile::file)
                .filter(file -> javaPath.isEmpty()
                        || javaPath.contains(GateSpec.packageOf(file.gate()).replace('.', '/') + "/"))
                .toList();
        return files.stream()
                .filter(file -> !word.isEmpty() && file.text().contains(word))
                .map(file -> file.placeOf(word, 1, Integer.MAX_VALUE))
                .findFirst()
                .orElse(
                        javaPath.isEmpty() || files.isEmpty()
                                ? ""
                                : files.get(0).origin());
    }

    private Set<String> knownNames() {
        Set<String> names = new TreeSet<>(List.of("seq", "Setting", "findings", "about", "because", "citing", "with"));
        BuildError.fields().forEach(field -> names.add(field.javaName()));
        for (FactType type : FactType.builtIn()) {
            names.add(type.javaName());
            type.fields().forEach(field -> names.add(field.javaName()));
        }
        pack.interfaces()
                .values()
                .forEach(gate -> gate.types().forEach((type, fields) -> {
                    names.add(type);
                    fields.forEach(field -> names.add(field.substring(0, field.indexOf(':'))));
                }));
        return names;
    }

    private @Nullable RuleSpec lastRuleIn(String gate, String java) {
        return RULE_METHOD
                .matcher(java)
                .results()
                .reduce((earlier, later) -> later)
                .map(method -> manifest.rulesOf(gate).get(Integer.parseInt(method.group(1))))
                .orElse(null);
    }

    /** A rule's file as Drools gets it. */
    private PackFile fileOf(RuleSpec rule) {
        return pack.filesOf(rule.gate()).stream()
                .map(RuleFile::file)
                .filter(file -> file.path().equals(rule.file()))
                .findFirst()
                .orElseThrow();
    }
}
