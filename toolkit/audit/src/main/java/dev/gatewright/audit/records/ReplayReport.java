package dev.gatewright.audit.records;

import static dev.gatewright.rules.Texts.count;

import dev.gatewright.audit.formats.Style;
import dev.gatewright.audit.formats.View;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What a replay found: the decisions that differ, and the records that could not be judged. */
public final class ReplayReport {
    private static final long FORMAT = 1;

    private record Difference(Path file, Comparison verdicts, List<Node> lost, List<Node> gained) {}

    private final boolean verifying;
    private final Set<String> droppedSettings;
    private final List<Difference> differences = new ArrayList<>();
    /** One damaged pack or mistyped setting fails many records in the same words. */
    private final Map<List<Problem>, List<Path>> faults = new LinkedHashMap<>();

    private int judged;
    private int keptWithOtherFindings;

    /** When verifying, any difference counts. Otherwise only one in the decision does. */
    ReplayReport(boolean verifying, Set<String> droppedSettings) {
        this.droppedSettings = Collections.unmodifiableSet(droppedSettings);
        this.verifying = verifying;
    }

    void add(Path file, Comparison verdicts) {
        judged++;
        Function<Node, ?> identity = verifying ? Node::plainEntries : Comparison.SUBSTANCE;
        Difference difference = new Difference(file, verdicts, verdicts.lost(identity), verdicts.gained(identity));
        if (verifying ? !verdicts.differingKeys().isEmpty() : verdicts.flipped()) {
            differences.add(difference);
        } else if (!difference.lost().isEmpty() || !difference.gained().isEmpty()) {
            keptWithOtherFindings++;
        }
    }

    void addFault(Path file, GatewrightException fault) {
        faults.computeIfAbsent(fault.problems(), unused -> new ArrayList<>()).add(file);
    }

    /** Whether every record was judged, and none differs. */
    public boolean isClean() {
        return faults.isEmpty() && differences.isEmpty();
    }

    /** The records whose decision flipped, or when verifying, whose verdict differs in any way. */
    public List<Path> differing() {
        return differences.stream().map(Difference::file).toList();
    }

    /** Why some records could not be judged. A problem that several share is given once, and says how many. */
    public List<Problem> problems() {
        List<Problem> all = new ArrayList<>();
        faults.forEach((problems, files) -> problems.forEach(problem -> all.add(
                files.size() == 1 && problem.place().startsWith(files.get(0).toString())
                        ? problem
                        : new Problem(
                                problem.place(), problem.problem(), problem.fix() + " (" + affected(files) + ")"))));
        return all;
    }

    /** The recorded settings that the edited pack does not have, and that were left out. */
    public Set<String> droppedSettings() {
        return droppedSettings;
    }

    /** For a person: each difference with the findings that it lost and gained, and then the totals. */
    public String toText(View view) {
        StringBuilder text = new StringBuilder();
        for (Difference difference : differences) {
            Comparison verdicts = difference.verdicts();
            String change = verdicts.flipped()
                    ? verdicts.was().get("decision").text() + " -> "
                            + verdicts.now().get("decision").text()
                    : "other " + String.join(", ", verdicts.differingKeys());
            text.append(view.paint(Style.BOLD, change) + "  "
                    + view.paint(Style.PLAIN, difference.file().toString()) + "\n");
            difference.lost().forEach(finding -> text.append(line(view, Style.RED, "-", finding)));
            difference.gained().forEach(finding -> text.append(line(view, Style.GREEN, "+", finding)));
            text.append('\n');
        }
        return text + summary() + "\n";
    }

    /** The whole report as one line of JSON. */
    public String toJson() {
        List<Map<String, Object>> errors = new ArrayList<>();
        faults.forEach((problems, files) -> files.forEach(file -> {
            Map<String, Object> error = new LinkedHashMap<>(Map.of("record", file.toString()));
            error.put(
                    "error",
                    String.join("\n", problems.stream().map(Problem::toString).toList()));
            errors.add(error);
        }));
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", FORMAT);
        json.put("judged", judged);
        json.put("differences", differences.stream().map(ReplayReport::json).toList());
        json.put("errors", errors);
        return JsonText.line(json);
    }

    private static Map<String, Object> json(Difference difference) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("record", difference.file().toString());
        json.put("was", difference.verdicts().was().get("decision").text());
        json.put("now", difference.verdicts().now().get("decision").text());
        json.put("keys", difference.verdicts().differingKeys());
        json.put("lost", difference.lost().stream().map(Node::plainEntries).toList());
        json.put("gained", difference.gained().stream().map(Node::plainEntries).toList());
        return json;
    }

    private String summary() {
        String all = " of " + count(judged + unjudged(), "decision");
        String summary = verifying
                ? (judged - differences.size()) + all + " verified"
                : differences.size() + all + " would flip";
        return summary
                + (keptWithOtherFindings == 0 ? "" : "; " + keptWithOtherFindings + " would stand with other findings")
                + (faults.isEmpty() ? "" : "; " + unjudged() + " could not be judged");
    }

    private int unjudged() {
        return faults.values().stream().mapToInt(List::size).sum();
    }

    private static String affected(List<Path> files) {
        return "for " + files.get(0).getFileName() + (files.size() == 1 ? "" : " and " + (files.size() - 1) + " more");
    }

    private static String line(View view, Style style, String sign, Node finding) {
        String heading = sign + " " + finding.get("effect").text() + " "
                + finding.get("code").text();
        String about = "(" + finding.get("subject").text() + "): "
                + finding.get("message").text();
        return "  " + view.paint(style, heading) + " " + view.paint(Style.PLAIN, about) + "\n";
    }
}
