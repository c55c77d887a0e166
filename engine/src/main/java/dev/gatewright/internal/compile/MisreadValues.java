package dev.gatewright.internal.compile;

import static dev.gatewright.internal.compile.ConditionTree.within;

import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Refuses a value that is bound or gathered, where Drools would take another without a word. */
record MisreadValues(RuleFile file, RuleDescr rule) {
    private static final Pattern BINDING = Pattern.compile("(?:^|&&|\\|\\|)\\s*(\\$\\w+)\\s*:");
    private static final Pattern NAME = Pattern.compile("\\$\\w+");
    private static final List<String> ENDS_OF_A_VALUE = List.of("&&", "||", "==", "!=", "<", ">");
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");

    void refuse() {
        within(rule.getLhs()).forEach(condition -> {
            if (condition instanceof PatternDescr pattern) {
                pattern.getDescrs().forEach(constraint -> refuseBareArithmetic(pattern, constraint.getText()));
            } else if (condition instanceof AccumulateDescr accumulate) {
                refuseNamesFromOutside(accumulate);
            }
        });
    }

    /** What an accumulate's functions are given, as it is written. */
    static Stream<String> argumentsOf(AccumulateDescr accumulate) {
        return accumulate.getFunctions().stream().flatMap(call -> Stream.of(call.getParams()));
    }

    private void refuseBareArithmetic(PatternDescr pattern, String constraint) {
        Code code = Code.of(constraint);
        for (Matcher binding = BINDING.matcher(code.text()); binding.find(); ) {
            Span value = valueFrom(code, binding.end());
            if (ARITHMETIC.stream()
                    .anyMatch(operator -> code.split(value, operator).size() > 1)) {
                String name = binding.group(1);
                throw file.error(
                        pattern,
                        "Drools gives `" + name + "` only the first operand of `" + value.in(constraint) + "`",
                        "write `" + name + " : (" + value.in(constraint) + ")`");
            }
        }
    }

    private static Span valueFrom(Code code, int start) {
        Span value = new Span(start, code.text().length());
        for (String end : ENDS_OF_A_VALUE) {
            value = code.split(value, end).get(0);
        }
        return value;
    }

    private void refuseNamesFromOutside(AccumulateDescr accumulate) {
        Set<String> outside = namesGivenIn(rule.getLhs());
        outside.removeAll(namesGivenIn(accumulate.getInput()));
        argumentsOf(accumulate)
                .flatMap(argument -> NAME.matcher(Code.of(argument).text()).results())
                .map(MatchResult::group)
                .filter(outside::contains)
                .findFirst()
                .ifPresent(name -> {
                    throw file.error(
                            ConditionTree.firstWithALine(accumulate).orElse(rule),
                            "`" + name + "` is from outside the accumulate, and Drools would gather another value",
                            "gather only what its own patterns give, and use `" + name + "` with the result");
                });
    }

    private static Set<String> namesGivenIn(BaseDescr condition) {
        return within(condition).flatMap(AmbiguousNames::namesGivenBy).collect(Collectors.toCollection(HashSet::new));
    }
}
