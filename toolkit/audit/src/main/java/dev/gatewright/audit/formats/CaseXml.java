package dev.gatewright.audit.formats;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.gatewright.CaseReport;
import dev.gatewright.audit.internal.Markup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** A run of cases as JUnit XML, with a suite for each gate. */
final class CaseXml {
    private CaseXml() {}

    /** A case, or a rule that fails because no case fires it. */
    private record Test(String suite, String name, String place, List<String> failures) {}

    static String render(CaseReport run) {
        List<Test> tests = Stream.concat(
                        run.results().stream()
                                .map(result ->
                                        new Test(suiteOf(result), result.name(), result.place(), result.differences())),
                        run.untested().stream()
                                .map(rule -> new Test(
                                        rule.gate(), rule.name(), rule.origin(), List.of("no case fires this rule"))))
                .toList();
        Markup xml = Markup.of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.add("<testsuites {}>\n", totals("gatewright", tests));
        tests.stream()
                .collect(groupingBy(Test::suite, LinkedHashMap::new, toList()))
                .forEach((suite, own) -> {
                    xml.add("  <testsuite {}>\n", totals(suite, own));
                    own.forEach(test -> xml.add("    {}\n", testCase(test)));
                    xml.add("  </testsuite>\n");
                });
        return xml.add("</testsuites>\n").toString();
    }

    private static Markup testCase(Test test) {
        Markup xml = Markup.of("<testcase classname=\"{}\" name=\"{}\"", test.suite(), test.name());
        if (test.failures().isEmpty()) {
            return xml.add("/>");
        }
        return xml.add(
                "><failure message=\"{}\">{}\n{}</failure></testcase>",
                test.failures().get(0),
                test.place(),
                String.join("\n", test.failures()));
    }

    private static Markup totals(String name, List<Test> tests) {
        long failures =
                tests.stream().filter(test -> !test.failures().isEmpty()).count();
        return Markup.of("name=\"{}\" tests=\"{}\" failures=\"{}\"", name, tests.size(), failures);
    }

    private static String suiteOf(CaseReport.Result result) {
        return result.gate().isEmpty() ? "whole pack" : result.gate();
    }
}
