package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Xml;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Counts the cases of one JUnit XML file. The totals in its headers are often wrong, and are not read. */
final class JUnitReport {
    private static final Set<String> ROOTS = Set.of("testsuites", "testsuite");
    private static final Pattern NODE_FAILURES = Pattern.compile(" (?:fail|cancelled) [1-9]\\d* ");

    private final Input input;
    private final XMLStreamReader xml;
    private final TestResults results;
    private final List<String> suites = new ArrayList<>();
    private final Deque<JUnitCase> cases = new ArrayDeque<>();
    private int lineOfStrayFailure;

    private JUnitReport(Input input, XMLStreamReader xml, TestResults results) {
        this.input = input;
        this.xml = xml;
        this.results = results;
    }

    static boolean isOne(Input input) {
        return root(input).filter(ROOTS::contains).isPresent();
    }

    /** False for a file that is too damaged to tell, which may be a report and so must not be passed over. */
    static boolean isOtherXml(Input input) {
        return root(input).filter(root -> !ROOTS.contains(root)).isPresent();
    }

    static void read(Input input, TestResults results) {
        if (input.head().isBlank()) {
            throw new InputException(input.name() + ":1", "it is empty", "check that the test run finished");
        }
        if (isOtherXml(input)) {
            String problem = "it is not JUnit XML: its root is "
                    + Spelling.quote(root(input).orElseThrow());
            throw new InputException(
                    input.name() + ":1", problem, "give a report whose root is `testsuites` or `testsuite`");
        }
        try (Reader text = TolerantXmlText.of(input)) {
            new JUnitReport(input, Xml.stream(input.name(), text), results).readAll();
        } catch (XMLStreamException syntax) {
            int line = syntax.getLocation() == null
                    ? 1
                    : Math.max(1, syntax.getLocation().getLineNumber());
            String problem = "not valid XML (" + Xml.reason(syntax) + ")";
            throw new InputException(
                    new Problem(input.name() + ":" + line, problem, "check that it is a whole JUnit report"), syntax);
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }

    private static Optional<String> root(Input input) {
        if (!input.head().stripLeading().startsWith("<")) {
            return Optional.empty();
        }
        try (Reader text = TolerantXmlText.of(input)) {
            XMLStreamReader xml = Xml.stream(input.name(), text);
            while (!xml.isStartElement()) {
                xml.next();
            }
            return Optional.of(name(xml));
        } catch (XMLStreamException | IOException damaged) {
            return Optional.empty();
        }
    }

    private void readAll() throws XMLStreamException {
        long failedBefore = results.failed();
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                open(name(xml));
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                close(name(xml));
            } else if (event == XMLStreamConstants.COMMENT
                    && NODE_FAILURES.matcher(xml.getText()).matches()) {
                // node:test shows the failure of a test that has subtests only in this closing comment.
                lineOfStrayFailure = xml.getLocation().getLineNumber();
            }
        }
        if (lineOfStrayFailure > 0 && results.failed() == failedBefore) {
            results.addProblem(input.name() + ":" + lineOfStrayFailure, "something failed outside any test case");
        }
    }

    private void open(String element) {
        switch (element) {
            case "testsuite" -> suites.add(attribute("name"));
            case "testcase" ->
                cases.push(new JUnitCase(
                        String.join(" > ", suites), attribute("classname"), attribute("name"), attribute("status")));
            case "failure", "error" -> {
                if (cases.isEmpty()) {
                    lineOfStrayFailure = xml.getLocation().getLineNumber();
                } else {
                    cases.element().fail(attribute("message"));
                }
            }
            case "skipped" -> {
                if (!cases.isEmpty()) {
                    cases.element().skip(attribute("type"));
                }
            }
            default -> {}
        }
    }

    private void close(String element) {
        if (element.equals("testsuite")) {
            suites.remove(suites.size() - 1);
        } else if (element.equals("testcase")) {
            JUnitCase finished = cases.pop();
            results.add(finished.outcome(), finished.id());
        }
    }

    private String attribute(String name) {
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            if (xml.getAttributeLocalName(index).equalsIgnoreCase(name)) {
                return xml.getAttributeValue(index).strip();
            }
        }
        return "";
    }

    private static String name(XMLStreamReader xml) {
        return Xml.name(xml).toLowerCase(Locale.ROOT);
    }
}
