package dev.gatewright.audit.formats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gatewright.CaseReport;
import dev.gatewright.audit.internal.Markup;
import java.util.LinkedHashMap;
import java.util.List;

/** A run of cases as JUnit XML, with a suite for each gate. */
final class CaseXml {
    private CaseXml() {}

    static String render(CaseReport run) {
        Markup xml = Markup.of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.add("<testsuites {}>\n", totals("gatewright", run.results()));
        run.results().stream()
                .collect(groupingBy(result -> suiteOf(result), LinkedHashMap::new, toList()))
                .forEach((suite, results) -> {
                    xml.add("  <testsuite {}>\n", totals(suite, results));
                    results.forEach(result -> xml.add("    {}\n", testCase(result)));
                    xml.add("  </testsuite>\n");
                });
        return xml.add("</testsuites>\n").toString();
    }

    private static Markup testCase(CaseReport.Result result) {

        Markup xml = Markup.of("<testcase classname=\"{}\" name=\"{}\"", suiteOf(result), result.name());
        if (result.passed()) {
            return xml.add("/>");
        }
        return xml.add(
                "><failure message=\"{}\">{}\n{}</failure></testcase>",
                result.differences().get(0),
                result.place(),
                String.join("\n", result.differences()));
    }

    private static Markup totals(String name, List<CaseReport.Result> results) {
        long failures = results.stream().filter(result -> !result.passed()).count();
        return Markup.of("name=\"{}\" tests=\"{}\" failures=\"{}\"", name, results.size(), failures);
    }

    private static String suiteOf(CaseReport.Result result) {
        return result.gate().isEmpty() ? "whole pack" : result.gate();
    }
}
