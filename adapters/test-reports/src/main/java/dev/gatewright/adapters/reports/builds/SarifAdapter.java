package dev.gatewright.adapters.reports.builds;

import dev.gatewright.facts.BuildError;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import dev.gatewright.text.Documents;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a SARIF 2.1 log, with all its runs, as one {@code build_cycle}. A tool that crashed gives an error. */
public final class SarifAdapter implements Adapter {
    private static final Pattern RUNS = Pattern.compile("(?i)\"runs\"\\s*+:");
    private static final Pattern MARK = Pattern.compile(
            "(?i)\"\\$schema\"\\s*+:\\s*+\"[^\"]{0,200}sarif|\"version\"\\s*+:\\s*+\"2\\.1\\.0\"|\"driver\"\\s*+:\\s*+\\{");

    /** Holds no state. */
    public SarifAdapter() {}

    @Override
    public String name() {
        return "sarif";
    }

    @Override
    public boolean recognises(Input input) {
        String head = input.head();
        return head.stripLeading().startsWith("{")
                && RUNS.matcher(head).find()
                && (input.name().endsWith(".sarif") || MARK.matcher(head).find());
    }

    @Override
    public List<Fact> read(Input input) {
        return Errors.cycle(input, errors(input));
    }

    static List<BuildError> errors(Input input) {
        Node log = Documents.json(input.name(), input.reader());
        Node version = log.get("version");
        if (!version.isAbsent() && !version.text().startsWith("2.1")) {
            throw version.error(
                    "SARIF " + Spelling.quote(version.text()) + " is not read", "have the tool write SARIF 2.1.0");
        }
        List<Node> runs = log.get("runs").items();
        if (runs.isEmpty()) {
            throw log.error("it has no SARIF `runs`, so nothing was checked", "check that the tool ran");
        }
        return runs.stream().flatMap(run -> new SarifRun(run).errors().stream()).toList();
    }
}
