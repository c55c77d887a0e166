package dev.gatewright.cli.rules;

import static dev.gatewright.rules.Texts.count;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.gatewright.cli.terminal.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.internal.cases.CaseResult;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.LinkedHashMap;
import java.util.List;

/** A run of cases for a person: each failure with the rules that fired in it, and the totals last. */
final class CaseText {
    private static final int MAX_FAILURES_WITH_RULES = 3;

    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    CaseText(Terminal terminal) {
        this.terminal = terminal;
    }

    String render(CaseRun run, List<RuleSpec> unfired) {
        List<CaseResult> failures = run.failures();
        for (int index = 0; index < failures.size(); index++) {
            CaseResult failure = failures.get(index);
            heading(Style.RED, "FAIL", failure.tested().name(), failure.tested().place());
            failure.differences().forEach(difference -> line(Style.PLAIN, "  " + difference));
            if (index < MAX_FAILURES_WITH_RULES) {
                failure.fired().stream()
                        .collect(groupingBy(rule -> rule, LinkedHashMap::new, counting()))
                        .forEach((rule, times) -> line(
                                Style.DIM,
                                "  fired: " + rule.name() + " (" + rule.place()
                                        + (times > 1 ? ", " + times + " times)" : ")")));
            }
            text.append('\n');
        }
        unfired.forEach(rule -> heading(
                Style.YELLOW,
                "NEVER FIRED",
                rule.name(),
                run.pack().source().file(rule.file()).place(rule.line())));

        String cases = count(run.results().size(), "case");
        text.append(run.passed() ? terminal.paint(Style.GREEN, "PASS") : terminal.paint(Style.RED, "FAIL"));
        line(
                Style.PLAIN,
                "  " + (run.passed() ? cases + ", forwards and reversed" : failures.size() + " of " + cases + " failed")
                        + (unfired.isEmpty() ? "" : "; " + count(unfired.size(), "rule") + " never fired"));
        return text.toString();
    }

    private void heading(Style style, String label, String name, String place) {
        text.append(terminal.paint(style, label)).append(' ').append(terminal.paint(Style.BOLD, name));
        line(Style.DIM, " (" + place + ")");
    }

    private void line(Style style, String line) {
        text.append(terminal.paint(style, line)).append('\n');
    }
}
