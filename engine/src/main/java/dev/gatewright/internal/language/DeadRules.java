package dev.gatewright.internal.language;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Finds a rule of a chain that asks for all that an earlier one does, and so can never be the first that fits. */
record DeadRules(Outline file) {
    private static final Pattern BINDING = Pattern.compile("(\\$\\w+)\\s*:\\s*[\\w.]+");

    static void refuseIfDead(WrittenRule rule, List<WrittenRule> above) {
        Set<String> demands = new DeadRules(rule.file()).demands(rule.tree(), true);
        for (WrittenRule earlier : above) {
            if (demands.containsAll(new DeadRules(earlier.file()).demands(earlier.tree(), false))) {
                boolean sameFile = rule.file().file().equals(earlier.file().file());
                throw rule.error(
                        "the rule \"" + rule.name() + "\" can never fire, since \"" + earlier.name() + "\" ("
                                + (sameFile ? "line " + earlier.tree().getLine() : earlier.place())
                                + ") fits whenever it does",
                        sameFile
                                ? "move it above that rule, or narrow that rule"
                                : "narrow that rule, or drop this one");
            }
        }
    }

    /**
     * What a rule asks for: each constraint of its subject, and each other condition whole. A name that no condition
     * uses asks for nothing.
     */
    private Set<String> demands(RuleDescr rule, boolean withUnusedNames) {
        String conditions = file.code()
                .text()
                .substring(rule.getStartCharacter(), file.thenOf(rule).start());
        Predicate<String> counts = variable -> withUnusedNames
                || Pattern.compile(Pattern.quote(variable) + "\\b")
                                .matcher(conditions)
                                .results()
                                .count()
                        > 1;
        Set<String> demands = new HashSet<>();
        boolean subjectSeen = false;
        for (BaseDescr condition : file.conditionsOf(rule)) {
            if (!(condition instanceof PatternDescr pattern) || pattern.getSource() != null) {
                demands.add(textOf(condition));
                continue;
            }
            String type = Chains.typeOf(pattern);
            List<String> tests = new ArrayList<>();
            List<String> names = new ArrayList<>();
            for (BaseDescr constraint : pattern.getDescrs()) {
                Matcher binding = BINDING.matcher(textOf(constraint));
                if (!binding.matches()) {
                    tests.add(textOf(constraint));
                } else if (counts.test(binding.group(1))) {
                    names.add(textOf(constraint));
                }
            }
            if (pattern.getIdentifier() != null && counts.test(pattern.getIdentifier())) {
                names.add(pattern.getIdentifier());
            }
            boolean isSubject = !subjectSeen && !type.equals("Setting");
            subjectSeen |= isSubject;
            String picked = file.latestOf(pattern)
                    .map(latest -> latest.word().in(file.code().text()) + latest.keys(file.code()))
                    .orElse("");
            String which = isSubject ? "subject " : picked + type + tests;
            names.forEach(name -> demands.add(which + name));
            if (isSubject) {
                tests.forEach(test -> demands.add(which + test));
            }
            // A setting that is only named always matches.
            boolean always = type.equals("Setting") && tests.size() == 1;
            if (isSubject ? !picked.isEmpty() : !always) {
                demands.add(picked + type + tests);
            }
        }
        return demands;
    }

    /** Without its comments, or any blank outside a text. */
    private String textOf(BaseDescr part) {
        Span span = file.spanOf(part);
        return IntStream.range(span.start(), span.end())
                .filter(at -> !Character.isWhitespace(file.code().text().charAt(at)))
                .mapToObj(at -> file.file().text().substring(at, at + 1))
                .collect(Collectors.joining());
    }
}
