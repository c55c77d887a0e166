package dev.gatewright.cli.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gatewright.cli.formats.Markup;
import dev.gatewright.internal.cases.Case;
import dev.gatewright.internal.cases.CaseResult;
import dev.gatewright.internal.cases.CaseRun;
import java.util.LinkedHashMap;
import java.util.List;

/** A run of cases as JUnit XML, with a suite for each gate. */
final class CaseXml {
    private CaseXml() {}

    static String render(CaseRun run) {
        Markup xml = Markup.of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.add("<testsuites {}>\n", totals("gatewright", run.results()));
        run.results().stream()
                .collect(groupingBy(result -> suiteOf(result.tested()), LinkedHashMap::new, toList()))
                .forEach((suite, results) -> {
                    xml.add("  <testsuite {}>\n", totals(suite, results));
                    results.forEach(result -> xml.add("    {}\n", testCase(result)));
                    xml.add("  </testsuite>\n");
                });
        return xml.add("</testsuites>\n").toString();
    }

    private static Markup testCase(CaseResult result) {
        Case tested = result.tested();
        Markup xml = Markup.of("<testcase classname=\"{}\" name=\"{}\"", suiteOf(tested), tested.name());
        if (result.passed()) {
            return xml.add("/>");
        }
        return xml.add(
                "><failure message=\"{}\">{}\n{}</failure></testcase>",
                result.differences().get(0),
                tested.place(),
                String.join("\n", result.differences()));
    }

    private static Markup totals(String name, List<CaseResult> results) {
        long failures = results.stream().filter(result -> !result.passed()).count();
        return Markup.of("name=\"{}\" tests=\"{}\" failures=\"{}\"", name, results.size(), failures);
    }

    private static String suiteOf(Case tested) {
        return tested.gate().isEmpty() ? "whole pack" : tested.gate();
    }
}
