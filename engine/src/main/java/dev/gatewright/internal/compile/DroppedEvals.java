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
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Drools leaves out an {@code eval} that it cannot make sense of, and says nothing. The rule would then fire without it. */
final class DroppedEvals {
    static final String MESSAGE = "Dropped one of the evals ";
    private static final Pattern GENERATED_EVAL = Pattern.compile("\\bD\\.expr\\(");

    private DroppedEvals() {}

    /** A fault for each rule of format 2 whose generated method has fewer than were written. */
    static List<Compilers.Fault> in(ParsedPack pack, Map<String, byte[]> java) {
        List<Compilers.Fault> faults = new ArrayList<>();
        for (RuleFile file : pack.files()) {
            for (RuleDescr rule : file.descr().getRules()) {
                List<String> written = evalsIn(rule.getLhs()).toList();
                if (file.currentFormat() && !written.isEmpty() && generated(file.gate(), rule, java) < written.size()) {
                    String label = RuleSpec.label(file.gate(), RuleSpec.indexOf(rule.getName()));
                    faults.add(new Compilers.Fault(
                            label, 0, MESSAGE + String.join(", ", written).replace('\n', ' ')));
                }
            }
        }
        return faults;
    }

    private static Stream<String> evalsIn(BaseDescr condition) {
        if (condition instanceof EvalDescr eval) {
            return Stream.of(String.valueOf(eval.getContent()));
        }
        if (condition instanceof PatternDescr pattern && pattern.getSource() instanceof AccumulateDescr accumulate) {
            return evalsIn(accumulate.getInput());
        }
        return condition instanceof ConditionalElementDescr group
                ? group.getDescrs().stream().flatMap(DroppedEvals::evalsIn)
                : Stream.empty();
    }

    private static long generated(String gate, RuleDescr rule, Map<String, byte[]> java) {
        return java.entrySet().stream()
                .filter(file -> file.getKey().contains("RuleMethods")
                        && GateSpec.idOf(file.getKey()).equals(gate))
                .flatMap(file -> Stream.of(new String(file.getValue(), UTF_8).split("Rule rule_")))
                .filter(method -> method.startsWith(rule.getName() + "("))
                .mapToLong(method -> GENERATED_EVAL.matcher(method).results().count())
                .sum();
    }
}
