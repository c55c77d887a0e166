package dev.gatewright.audit.formats;

import static dev.gatewright.rules.Texts.count;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.gatewright.CaseReport;
import dev.gatewright.ListedRule;
import java.util.LinkedHashMap;
import java.util.List;

/** A run of cases for a person: each failure with the rules that fired in it, and the totals last. */
final class CaseText {
    private static final int MAX_FAILURES_WITH_RULES = 3;

    private final View view;
    private final StringBuilder text = new StringBuilder();

    CaseText(View view) {
        this.view = view;
    }

    String render(CaseReport run) {
        List<ListedRule> unfired = run.unfired();
        List<CaseReport.Result> failures =
                run.results().stream().filter(result -> !result.passed()).toList();
        for (int index = 0; index < failures.size(); index++) {
            CaseReport.Result failure = failures.get(index);
            heading(Style.RED, "FAIL", failure.name(), failure.place());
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
        unfired.forEach(rule -> heading(Style.YELLOW, "NEVER FIRED", rule.name(), rule.origin()));

        String cases = count(run.results().size(), "case");
        text.append(run.passed() ? view.paint(Style.GREEN, "PASS") : view.paint(Style.RED, "FAIL"));
        line(
                Style.PLAIN,
                "  "
                        + (failures.isEmpty()
                                ? cases + ", forwards and reversed"
                                : failures.size() + " of " + cases + " failed")
                        + (unfired.isEmpty() ? "" : "; " + count(unfired.size(), "rule") + " never fired"));
        return text.toString();
    }

    private void heading(Style style, String label, String name, String place) {
        text.append(view.paint(style, label)).append(' ').append(view.paint(Style.BOLD, name));
        line(Style.DIM, " (" + place + ")");
    }

    private void line(Style style, String line) {
        text.append(view.paint(style, line)).append('\n');
    }
}
