package dev.gatewright.adapters.reports.files;

import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads JUnit XML, from files or folders. All the reports of one call are one {@code suite_run}. */
public final class JUnitAdapter implements Adapter {
    /** As deep as Gradle puts them beneath {@code test-results}. A whole project is not taken for a folder of reports. */
    private static final int DEPTH_FOR_DETECTION = 2;

    /** Holds no state. */
    public JUnitAdapter() {}

    @Override
    public String name() {
        return "junit";
    }

    @Override
    public boolean recognises(Input input) {
        return input.isFolder()
                ? xmlFiles(input, DEPTH_FOR_DETECTION).stream().anyMatch(JUnitReport::isOne)
                : JUnitReport.isOne(input);
    }

    @Override
    public List<Fact> read(Input input) {
        return read(List.of(input));
    }

    @Override
    public List<Fact> read(List<Input> inputs) {
        TestResults results = new TestResults();
        Set<Object> seen = new HashSet<>();
        for (Input input : inputs) {
            for (Input report : input.isFolder() ? reportsIn(input) : List.of(input)) {
                if (seen.add(report.path()
                        .<Object>map(path -> path.toAbsolutePath().normalize())
                        .orElse(report))) {
                    JUnitReport.read(report, results);
                }
            }
        }
        return results.toFacts(inputs);
    }

    private static List<Input> reportsIn(Input folder) {
        List<Input> reports = xmlFiles(folder, Integer.MAX_VALUE).stream()
                .filter(file -> !JUnitReport.isOtherXml(file))
                .toList();
        if (reports.isEmpty()) {
            throw new InputException(
                    folder.name(), "it holds no JUnit XML report", "check where the runner writes them");
        }
        return reports;
    }

    private static List<Input> xmlFiles(Input folder, int depth) {
        return Listing.files(folder.path().orElseThrow(), depth).stream()
                .filter(file -> file.toString().matches("(?is).*\\.xml(\\.gz)?"))
                .map(Input::of)
                .toList();
    }
}
