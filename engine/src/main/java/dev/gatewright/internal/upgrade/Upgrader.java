package dev.gatewright.internal.upgrade;

import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseResult;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.run.Network;
import dev.gatewright.internal.run.Observer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Upgrades a gate only if its cases show that nothing changed. */
public final class Upgrader {
    private Upgrader() {}

    /** The pack with one more gate in format 2. Otherwise a {@link RulesException} says why not. */
    public static Pack upgrade(Pack before, String gate, Function<PackSource, Pack> compiler) {
        CaseRun was = CaseRun.of(before);
        refuse(was.passed() ? was.untested(List.of(gate)) : was.problems());
        // Another gate's cases fire its rules too, but drop its findings.
        List<CaseResult> own = was.results().stream()
                .filter(result -> List.of("", gate).contains(result.tested().gate()))
                .toList();
        refuse(new CaseRun(before, own)
                .unfired().stream()
                        .filter(rule -> rule.gate().equals(gate))
                        .map(rule -> new Problem(
                                before.source().file(rule.file()).place(rule.line()),
                                "no case fires the rule \"" + rule.name() + "\", so nothing would show a change in it",
                                "add a case for it"))
                        .toList());
        Pack after = compile(before.source(), Rewrite.of(before.source(), gate), compiler);
        CaseRun is = CaseRun.of(after);
        refuse(is.problems());
        refuse(changes(was, is));
        return after;
    }

    private static Pack compile(PackSource written, PackSource rewritten, Function<PackSource, Pack> compiler) {
        try {
            return compiler.apply(rewritten);
        } catch (RulesException refused) {
            throw new RulesException(refused.problems().stream()
                    .map(problem -> new Problem(
                            asWritten(problem.place(), written, rewritten), problem.problem(), problem.fix()))
                    .toList());
        }
    }

    /** The files stay as they are, so a place must count the lines that the rewrite dropped or added. */
    private static String asWritten(String place, PackSource written, PackSource rewritten) {
        for (PackFile file : written.files()) {
            if (place.matches(Pattern.quote(file.origin()) + ":\\d+")) {
                int line = Integer.parseInt(place.substring(file.origin().length() + 1));
                List<String> lines = file.text().lines().toList();
                if (file.role() == PackFile.Role.GATE) {
                    long added = rewritten.file(file.path()).text().lines().count() - lines.size();
                    return file.place(Math.max(1, line - (int) added));
                }
                boolean shorter = rewritten.file(file.path()).text().lines().count() < lines.size();
                for (int index = 0; shorter && index < Math.min(line, lines.size()); index++) {
                    line += Rewrite.isOnlyASalience(lines.get(index)) ? 1 : 0;
                }
                return file.place(line);
            }
        }
        return place;
    }

    /** A case need not name a finding's message, data or evidence, and those must stay too. */
    private static List<Problem> changes(CaseRun was, CaseRun is) {
        Network before = new Network(was.pack());
        Network after = new Network(is.pack());
        List<Problem> changes = new ArrayList<>();
        for (int index = 0; index < was.results().size(); index++) {
            Case tested = was.results().get(index).tested();
            List<String> then = findingsOf(tested, before);
            List<String> now = findingsOf(is.results().get(index).tested(), after);
            if (!then.equals(now)) {
                changes.add(
                        new Problem(
                                tested.place(),
                                "in the case \"" + tested.name() + "\", " + without(then, now) + " would become "
                                        + without(now, then),
                                "upgrade this gate by hand; in format 2 the built-in sentences name facts, and not their positions"));
            }
        }
        return changes;
    }

    private static List<String> findingsOf(Case tested, Network network) {
        return tested.judge(network, new Observer() {}).findings().stream()
                .map(finding ->
                        finding.code() + " \"" + finding.message() + "\" " + finding.data() + " " + finding.evidence())
                .toList();
    }

    private static List<String> without(List<String> findings, List<String> others) {
        return findings.stream().filter(finding -> !others.contains(finding)).toList();
    }

    private static void refuse(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new RulesException(problems);
        }
    }
}
