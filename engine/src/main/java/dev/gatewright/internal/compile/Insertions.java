package dev.gatewright.internal.compile;

import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.language.Code;
import dev.gatewright.internal.run.ChainMark;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** The conclusions that a rule inserts, as its text shows them. The order rests on this, so format 2 lets none hide. */
record Insertions(ParsedPack pack, RuleFile file) {
    private static final Pattern INSERT =
            Pattern.compile("(?<![$\\w])insert\\b(?:\\s*\\(\\s*new\\s+([\\w.]+)\\s*\\()?");
    private static final Pattern NEW = Pattern.compile("\\bnew\\s+([\\w.]+)\\s*\\(");
    private static final Pattern STEP =
            Pattern.compile("new " + Pattern.quote(ChainMark.class.getName()) + "\\(\\s*\"([^\"]*)\", (\\d+),");

    Set<String> of(RuleDescr rule) {
        String java = String.valueOf(rule.getConsequence());
        return file.currentFormat() ? written(rule, java) : possible(java);
    }

    /** Only a rule may insert. */
    void refuseInFunctions() {
        for (FunctionDescr function : file.descr().getFunctions()) {
            if (file.currentFormat()
                    && INSERT.matcher(Code.of(function.getBody()).text()).find()) {
                throw new RulesException(
                        file.file().placeOf("insert", function.getLine(), function.getEndLine()),
                        "a function inserts, which hides from the engine what a rule concludes",
                        "return the values, and write insert(new ...) in the rule");
            }
        }
    }

    private Set<String> written(RuleDescr rule, String java) {
        Set<String> inserted = new LinkedHashSet<>();
        STEP.matcher(java)
                .results()
                .forEach(step -> inserted.add(Flow.step(step.group(1), Integer.parseInt(step.group(2)))));
        for (MatchResult insert : INSERT.matcher(Code.of(java).text()).results().toList()) {
            int line = rule.getEndLine()
                    - (int) java.substring(insert.start())
                            .chars()
                            .filter(c -> c == '\n')
                            .count();
            String place = file.file().placeOf("insert", line, rule.getEndLine());
            String type = insert.group(1);
            if (type == null) {
                throw new RulesException(
                        place,
                        "the engine cannot see what this inserts, and orders the rules by that",
                        "write insert(new Conclusion(...))");
            }
            if (!type.equals(ChainMark.class.getName())) {
                String conclusion = new Names(pack)
                        .conclusion(file.gate(), type)
                        .orElseThrow(() -> new RulesException(
                                place,
                                "`" + type + "` is no conclusion, and a rule can insert nothing else",
                                new Names(pack).suggestConclusion(Names.simple(type))));
                pack.exports().requireOpen(conclusion, file, place);
                inserted.add(conclusion);
            }
        }
        return inserted;
    }

    /** Format 1 can insert anything that its rule or a function of its gate makes. */
    private Set<String> possible(String java) {
        List<FunctionDescr> functions = pack.filesOf(file.gate()).stream()
                .flatMap(own -> own.descr().getFunctions().stream())
                .toList();
        boolean calls = functions.stream().anyMatch(function -> java.contains(function.getName()));
        return Stream.concat(Stream.of(java), calls ? functions.stream().map(FunctionDescr::getBody) : Stream.empty())
                .flatMap(text -> NEW.matcher(Code.of(text).text()).results())
                .flatMap(made -> new Names(pack).conclusion(file.gate(), made.group(1)).stream())
                .collect(Collectors.toSet());
    }
}
