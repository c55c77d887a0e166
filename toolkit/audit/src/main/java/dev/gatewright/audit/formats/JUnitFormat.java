package dev.gatewright.audit.formats;

import static java.util.stream.Collectors.joining;

import dev.gatewright.Finding;
import dev.gatewright.GateStatus;
import dev.gatewright.Verdict;
import dev.gatewright.audit.internal.Markup;
import dev.gatewright.text.SafeText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Verdicts as JUnit XML: a suite for each input and a case for each gate, so that a case keeps its name between runs. */
final class JUnitFormat {
    private final String suite;
    private final Markup cases = new Markup();
    private int tests;
    private int failures;
    private int errors;
    private int skipped;

    private JUnitFormat(String input) {
        suite = input.isEmpty() ? "gatewright" : SafeText.line(input);
    }

    static String render(List<Outcome> outcomes, View view) {
        Markup xml = Markup.of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gatewright\">\n");
        outcomes.forEach(outcome -> xml.add("{}", new JUnitFormat(outcome.input()).suiteOf(outcome, view)));
        return xml.add("</testsuites>\n").toString();
    }

    private Markup suiteOf(Outcome outcome, View view) {
        Verdict verdict = outcome.verdict();
        if (verdict == null) {
            errors++;
            addCase("input", Markup.of("<error message=\"{}\"/>", SafeText.line(outcome.error())));
        } else {
            List<Finding> shown = outcome.shown(view);
            Map<String, GateStatus> gates = new LinkedHashMap<>(verdict.gates());
            // The engine's own findings belong to no gate of the pack.
            shown.forEach(finding -> gates.putIfAbsent(finding.gate(), GateStatus.APPLIED));
            gates.forEach((gate, status) -> addCase(
                    gate,
                    result(
                            status,
                            shown.stream()
                                    .filter(finding -> finding.gate().equals(gate))
                                    .toList())));
        }
        return Markup.of(
                "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  </testsuite>\n",
                suite,
                tests,
                failures,
                errors,
                skipped,
                cases);
    }

    /** Findings come strongest first, so the first tells whether the gate failed. */
    private Markup result(GateStatus status, List<Finding> findings) {
        String details = findings.stream()
                .map(finding -> Remarks.title(finding) + "\n  " + String.join("\n  ", Remarks.lines(finding)))
                .collect(joining("\n"));
        if (!findings.isEmpty() && Remarks.levelOf(findings.get(0)) == Remarks.Level.ERROR) {
            failures++;
            Finding first = findings.get(0);
            return Markup.of(
                    "<failure type=\"{}\" message=\"{}\">{}</failure>",
                    first.code(),
                    SafeText.line(first.message()),
                    details);
        }
        Markup result = new Markup();
        if (status != GateStatus.APPLIED) {
            skipped++;
            result.add("<skipped message=\"the gate is {}\"/>", status.id());
        }
        return findings.isEmpty() ? result : result.add("<system-out>{}</system-out>", details);
    }

    private void addCase(String name, Markup result) {
        tests++;
        cases.add("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", suite, name, result);
    }
}
