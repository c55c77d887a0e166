package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.outcome.Outcome;
import dev.gatewright.adapters.commands.internal.selection.Selection;
import dev.gatewright.errors.Problem;
import dev.gatewright.text.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A command and its output in a runner's file, with what they must be read as. */
record Sample(Node node) {
    private static final List<String> EXPECTED =
            List.of("ended", "passed", "failed", "skipped", "failed_tests", "errors", "scope", "starts");

    Sample {
        node.only(List.of("command", "exit_code", "output", "expect"));
    }

    Optional<Problem> check(Commands commands) {
        Node expect = node.get("expect").only(EXPECTED);
        if (expect.entries().isEmpty()) {
            throw node.error("the sample expects nothing", "add `expect: {passed: 3, failed: 1}`");
        }
        CommandOutput output = commands.parse(node.get("command").text(), Folder.top("/project"))
                .watch();
        node.get("output").optionalText().orElse("").lines().forEach(output::line);
        List<CommandRun> runs =
                output.finish(node.get("exit_code").optionalWhole().orElse(0L).intValue());
        if (runs.size() != 1) {
            return Optional.of(new Problem(
                    node.place(),
                    "the sample gives " + runs.size() + " runs, and not one",
                    "check `called` and `output`"));
        }
        Map<String, Object> got = observed(runs.get(0));
        List<String> differences = EXPECTED.stream()
                .filter(key ->
                        expect.has(key) && !Objects.equals(expect.get(key).plain(), got.get(key)))
                .map(key -> "`" + key + "` is " + got.getOrDefault(key, "unknown") + ", not "
                        + expect.get(key).plain())
                .toList();
        return differences.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem(
                        expect.place(),
                        String.join("; ", differences),
                        "correct the runner's patterns, or the sample"));
    }

    private static Map<String, Object> observed(CommandRun run) {
        Outcome outcome = run.result().outcome();
        Map<String, Object> got = new HashMap<>(Map.of(
                "ended", run.end().name().toLowerCase(Locale.ROOT),
                "failed", outcome.failedTests() + outcome.problems().size(),
                "skipped", outcome.skipped(),
                "failed_tests", outcome.failedNames(),
                "errors", (long) run.errors().size(),
                "scope", run.scope(),
                "starts",
                        run.result().reach().starts().stream()
                                .map(Selection::scope)
                                .toList()));
        if (outcome.passed() != null) {
            got.put("passed", outcome.passed());
        }
        return got;
    }
}
