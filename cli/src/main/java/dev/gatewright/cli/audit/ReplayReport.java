package dev.gatewright.cli.audit;

import static dev.gatewright.cli.formats.TextFormat.count;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.cli.terminal.Style;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.internal.text.Json;
import dev.gatewright.text.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a replay found: the decisions that differ, and the records that could not be judged. */
final class ReplayReport {
    private static final long FORMAT = 1;
    private static final int DIFFERENT = 2;

    private record Difference(Path file, Comparison verdicts, List<Node> lost, List<Node> gained) {}

    private final boolean verifying;
    private final List<Difference> differences = new ArrayList<>();
    /** One damaged pack or mistyped setting fails many records in the same words. */
    private final Map<List<Problem>, List<Path>> faults = new LinkedHashMap<>();

    private int judged;
    private int keptWithOtherFindings;

    /** When verifying, any difference counts. Otherwise only one in the decision does. */
    ReplayReport(boolean verifying) {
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

    int exitCode() {
        return !faults.isEmpty() ? ExitCode.UNDECIDED : differences.isEmpty() ? ExitCode.OK : DIFFERENT;
    }

    void printText(Terminal terminal) {
        for (Difference difference : differences) {
            Comparison verdicts = difference.verdicts();
            String change = verdicts.flipped()
                    ? verdicts.was().get("decision").text() + " -> "
                            + verdicts.now().get("decision").text()
                    : "other " + String.join(", ", verdicts.differingKeys());
            terminal.out()
                    .print(terminal.paint(Style.BOLD, change) + "  "
                            + terminal.paint(Style.PLAIN, difference.file().toString()) + "\n");
            difference.lost().forEach(finding -> print(terminal, Style.RED, "-", finding));
            difference.gained().forEach(finding -> print(terminal, Style.GREEN, "+", finding));
            terminal.out().print("\n");
        }
        faults.forEach((problems, files) -> problems.forEach(problem -> terminal.error(problem
                + (files.size() == 1 && problem.place().startsWith(files.get(0).toString())
                        ? ""
                        : " (" + affected(files) + ")"))));
        terminal.out().print(summary() + "\n");
    }

    String json() {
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
        return SafeText.json(Json.write(json)) + "\n";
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

    private static void print(Terminal terminal, Style style, String sign, Node finding) {
        String heading = sign + " " + finding.get("effect").text() + " "
                + finding.get("code").text();
        String about = "(" + finding.get("subject").text() + "): "
                + finding.get("message").text();
        terminal.out().print("  " + terminal.paint(style, heading) + " " + terminal.paint(Style.PLAIN, about) + "\n");
    }
}
