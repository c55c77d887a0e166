package dev.gatewright.project;

import dev.gatewright.adapters.reports.commands.TestWatch;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A test command as a {@code suite_run}.
 *
 * @param reports null unless the user named some
 * @param labels adds what the user said of the run, and its {@code ref}
 */
record TestRecording(
        TestWatch watch, @Nullable ReportWatch reports, UnaryOperator<SuiteRun.Builder> labels, Caller caller)
        implements Recording {

    @Override
    public void line(String line) {
        watch.line(line);
    }

    @Override
    public Fact finished(int exitCode, String revision) {
        SuiteRun.Builder run;
        try {
            run = reports == null ? watch.finish(exitCode) : watch.finish(exitCode, reports);
        } catch (InputException damaged) {
            String problem = damaged.problems().get(0).toString();
            caller.warn(problem + ". The run counts as failed");
            run = failure(exitCode, problem).failed(1);
        }
        return labels.apply(run).revision(revision).build();
    }

    @Override
    public Fact interrupted(int exitCode, String revision) {
        SuiteRun.Builder run = failure(exitCode == 0 ? NO_EXIT_CODE : exitCode, "the run was interrupted");
        return labels.apply(run).revision(revision).build();
    }

    @Override
    public String summary(Fact fact) {
        Map<String, Object> json = fact.toMap();
        if (Boolean.FALSE.equals(json.get("ran"))) {
            return "a suite that did not run, or whose result was hidden,";
        }
        List<String> parts = new ArrayList<>();
        for (String count : List.of("passed", "failed", "skipped")) {
            if (json.get(count) instanceof Long number && (number > 0 || count.equals("passed"))) {
                parts.add(number + " " + count);
            }
        }
        if (json.get("exit_code") instanceof Long code && (code != 0 || parts.isEmpty())) {
            parts.add("exit code " + code);
        }
        return "a test run (" + String.join(", ", parts) + ")";
    }

    /** It names no tests: a part of the failures could pass for those that the baseline has too. */
    private SuiteRun.Builder failure(int exitCode, String problem) {
        return SuiteRun.builder()
                .scope(watch.scope())
                .exitCode(exitCode)
                .meta(new TreeMap<>(Map.of("command", watch.commandLine(), "problems", List.of(problem))));
    }
}
