package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.drools.Compilers;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Mistakes that Drools compiles without a word. It leaves out an {@code eval} that it cannot make sense of, so that the rule
 * fires without it, and it takes an unknown name after {@code from} or a worded operator for nothing.
 */
final class SilentSlips {
    static final String DROPPED_EVAL = "Dropped one of the evals ";

    private static final Pattern GENERATED_EVAL = Pattern.compile("\\bD\\.expr\\(");
    private static final Pattern OPERANDS = Pattern.compile(
            "(?<![$\\w.])(?:(?:from|memberOf|contains|excludes|matches|soundslike)\\s+([$\\w]++)(?!\\s*[.(\\[]|!\\.)|in\\s*\\(([^()]*)\\))");

    private SilentSlips() {}

    /** A fault for each in a rule of format 2. */
    static List<Compilers.Fault> in(ParsedPack pack, Map<String, byte[]> java) {
        List<Compilers.Fault> faults = new ArrayList<>();
        for (RuleFile file :
                pack.files().stream().filter(RuleFile::currentFormat).toList()) {
            for (RuleDescr rule : file.descr().getRules()) {
                String label = RuleSpec.label(file.gate(), RuleSpec.indexOf(rule.getName()));
                unknownOperands(new Scope(pack, file.gate()), Passage.of(file, rule))
                        .forEach(name -> faults.add(new Compilers.Fault(label, 0, "Unknown symbol " + name)));
                List<String> evals = evalsIn(rule.getLhs()).toList();
                if (!evals.isEmpty() && generatedEvals(file.gate(), rule, java) < evals.size()) {
                    String written = String.join(", ", evals).replace('\n', ' ');
                    faults.add(new Compilers.Fault(label, 0, DROPPED_EVAL + written));
                }
            }
        }
        return faults;
    }

    private static Stream<String> unknownOperands(Scope scope, Passage rule) {
        String conditions = rule.conditions();
        return OPERANDS.matcher(conditions)
                .results()
                .flatMap(found -> Stream.of((found.group(1) == null ? found.group(2) : found.group(1)).split(",")))
                .map(String::strip)
                .filter(name -> name.matches("[$a-z]\\w*"))
                .filter(name -> !Pattern.compile("(?<![$\\w])" + Pattern.quote(name) + "\\s*:")
                        .matcher(conditions)
                        .find())
                .filter(name -> !new Advice(scope, rule).isKnown(name));
    }

    private static Stream<String> evalsIn(BaseDescr condition) {
        return ConditionTree.within(condition)
                .filter(EvalDescr.class::isInstance)
                .map(eval -> String.valueOf(((EvalDescr) eval).getContent()));
    }

    private static long generatedEvals(String gate, RuleDescr rule, Map<String, byte[]> java) {
        return java.entrySet().stream()
                .filter(file -> file.getKey().contains("RuleMethods")
                        && GateSpec.idOf(file.getKey()).equals(gate))
                .flatMap(file -> Stream.of(new String(file.getValue(), UTF_8).split("Rule rule_")))
                .filter(method -> method.startsWith(rule.getName() + "("))
                .mapToLong(method -> GENERATED_EVAL.matcher(method).results().count())
                .sum();
    }
}
