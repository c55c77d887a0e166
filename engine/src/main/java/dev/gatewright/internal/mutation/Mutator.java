package dev.gatewright.internal.mutation;

import dev.gatewright.Mutants.Kind;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.language.Latest;
import dev.gatewright.internal.language.Span;
import dev.gatewright.internal.run.ChainMark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Makes every mutant of one rule's conditions. */
final class Mutator {
    private static final Pattern COMPARISON = Pattern.compile("(?<![<>-])[<>]=?(?![<>])");
    private static final Pattern BINDING = Pattern.compile("(?:^|[(,;\\s])([$\\w]+)\\s*:");
    private static final Pattern ONLY_A_BINDING = Pattern.compile("[$\\w]+\\s*:[^<>=]*");
    private static final Pattern SETTING_NAME = Pattern.compile("name\\s*==.*");

    private static final Pattern ONLY_A_MARK =
            Pattern.compile("\\s*insert\\(new " + Pattern.quote(ChainMark.class.getName()) + "\\([^;]*\\)\\);\\s*");

    private final RuleText text;
    private final Code code;
    private final Span whole;
    private final List<Mutant> mutants = new ArrayList<>();

    private Mutator(RuleText text) {
        this.text = text;
        this.code = text.code();
        this.whole = text.spanOf(text.tree());
    }

    /** By line. A part that binds a variable which the rest of the rule needs is not dropped. */
    static List<Mutant> mutantsOf(RuleText text) {
        Mutator mutator = new Mutator(text);
        text.parts().forEach(mutator::mutate);
        mutator.mutants.sort(Comparator.comparingInt(Mutant::line));
        return mutator.mutants;
    }

    private void mutate(BaseDescr part) {
        if (part instanceof AndDescr || part instanceof OrDescr) {
            List<? extends BaseDescr> conditions = ((ConditionalElementDescr) part).getDescrs();
            if (conditions.size() > 1 || part.equals(text.tree().getLhs())) {
                dropConditions(conditions);
            }
        } else if (part instanceof PatternDescr pattern
                && !pattern.getObjectType().equals(ChainMark.class.getName())) {
            mutateConstraints(pattern);
            text.outline().latestOf(pattern).ifPresent(this::mutateLatest);
        } else if (part instanceof EvalDescr) {
            mutateExpression(code.inside(text.spanOf(part)));
        }
    }

    private void dropConditions(List<? extends BaseDescr> conditions) {
        List<Span> spans = conditions.stream()
                .map(condition -> code.withBrackets(text.spanOf(condition)))
                .toList();
        for (int index = 0; index < spans.size(); index++) {
            drop(Kind.CONDITION, spans, index);
        }
    }

    private void mutateLatest(Latest latest) {
        String file = text.file().text();
        String word = text.show(latest.word());
        Span fromWord = new Span(latest.word().start(), latest.whole().end());
        String plain = file.substring(latest.type().start(), latest.by().start());
        add(Kind.CONDITION, fromWord, "without `" + word + "`", replace(file, fromWord, plain));
        List<String> keys = latest.keys(code);
        for (String key : keys) {
            String rest = keys.stream().filter(other -> !other.equals(key)).collect(Collectors.joining(", "));
            String change = "`" + word + "` without its key `" + key + "`";
            add(Kind.CONSTRAINT, fromWord, change, replace(file, latest.by(), rest.isEmpty() ? " " : " by " + rest));
        }
    }

    private void mutateConstraints(PatternDescr pattern) {
        List<Span> constraints = pattern.getDescrs().stream().map(text::spanOf).toList();
        for (int index = 0; index < constraints.size(); index++) {
            String written = constraints.get(index).in(code.text());
            boolean namesSetting = pattern.getObjectType().equals("Setting")
                    && SETTING_NAME.matcher(written).matches();
            if (!namesSetting && !ONLY_A_BINDING.matcher(written).matches()) {
                drop(Kind.CONSTRAINT, constraints, index);
                mutateExpression(constraints.get(index));
            }
        }
    }

    private void mutateExpression(Span expression) {
        dropOperands(expression);
        Matcher comparison = COMPARISON.matcher(code.text()).region(expression.start(), expression.end());
        while (comparison.find()) {
            String operator = comparison.group();
            String moved = operator.length() == 1 ? operator + "=" : operator.substring(0, 1);
            Span at = new Span(comparison.start(), comparison.end());
            String change = "`" + moved + "` for the `" + operator + "` in `" + text.show(expression) + "`";
            add(Kind.BOUNDARY, at, change, replace(text.file().text(), at, moved));
        }
    }

    private void dropOperands(Span expression) {
        List<Span> alternatives = code.split(expression, "||");
        List<Span> operands = alternatives.size() > 1 ? alternatives : code.split(expression, "&&");
        if (operands.size() > 1) {
            for (int index = 0; index < operands.size(); index++) {
                drop(Kind.CONSTRAINT, operands, index);
                dropOperands(operands.get(index));
            }
        } else if (code.text().startsWith("(", expression.start())
                && code.text().startsWith(")", expression.end() - 1)) {
            dropOperands(code.inside(expression));
        }
    }

    private void drop(Kind kind, List<Span> siblings, int index) {
        Span part = siblings.get(index);
        Span cut = withSeparator(siblings, index);
        boolean otherwise = text.show(part).startsWith("not " + ChainMark.class.getName());
        if (!losesAVariable(part, replace(code.text(), cut, "")) && !(otherwise && onlyEndsItsChain())) {
            add(
                    kind,
                    otherwise ? whole : part,
                    "without `" + (otherwise ? "@otherwise" : text.show(part)) + "`",
                    replace(text.file().text(), cut, " "));
        }
    }

    /** Such a rule may as well fire after an earlier one of its chain, which has ended the chain already. */
    private boolean onlyEndsItsChain() {
        return ONLY_A_MARK.matcher(String.valueOf(text.tree().getConsequence())).matches();
    }

    private Span withSeparator(List<Span> siblings, int index) {
        Span part = siblings.get(index);
        if (index + 1 < siblings.size()) {
            return new Span(part.start(), siblings.get(index + 1).start());
        }
        if (index > 0) {
            return new Span(siblings.get(index - 1).end(), part.end());
        }
        // An accumulate's only constraint takes its semicolon along.
        int before = code.before(part);
        return code.text().startsWith(";", before) ? new Span(before, part.end()) : part;
    }

    private boolean losesAVariable(Span dropped, String rest) {
        Set<String> stillBound = boundIn(rest);
        return boundIn(dropped.in(code.text())).stream()
                .filter(variable -> !stillBound.contains(variable))
                .anyMatch(variable -> Pattern.compile("(?<![$\\w.])" + Pattern.quote(variable) + "(?![$\\w])")
                        .matcher(rest)
                        .find());
    }

    private static Set<String> boundIn(String code) {
        return BINDING.matcher(code).results().map(binding -> binding.group(1)).collect(Collectors.toSet());
    }

    /** The rule, from the text of its whole file. */
    private String replace(String file, Span part, String replacement) {
        return file.substring(whole.start(), part.start()) + replacement + file.substring(part.end(), whole.end());
    }

    private void add(Kind kind, Span at, String change, String drl) {
        mutants.add(new Mutant(text.rule(), kind, text.lineOf(at), change, drl));
    }
}
