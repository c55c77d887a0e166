package dev.gatewright.adapters.reports.commands;

import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.adapters.reports.files.TestResults;
import dev.gatewright.adapters.reports.internal.runs.Execution;
import dev.gatewright.adapters.reports.internal.runs.Run;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.SuiteRun;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One command, from its start to its exit. Any threads may call it, such as one for each output stream. */
public final class TestWatch {
    private final Execution execution;
    private final String commandLine;

    TestWatch(Execution execution, String commandLine) {
        this.execution = execution;
        this.commandLine = commandLine;
    }

    /** Takes the next line of standard output or standard error. Colours and carriage returns may be left in. */
    public synchronized void line(String line) {
        execution.read(line);
    }

    /** The command as a shell would take it. */
    public String commandLine() {
        return commandLine;
    }

    /** The scope entries, which are known from the command alone. */
    public List<String> scope() {
        return execution.selections().get(0).scope();
    }

    /**
     * A builder that holds what was observed: scope, {@code ran}, exit code, counts, ids and {@code meta.command}. The
     * caller may override any of them. The suite is left at its default, since the scope names the runner.
     *
     * <p>The exit code is left out where a filter selected nothing, which is then an empty run and no failure, and where
     * it is a pipe's 0. {@code ran} is false if the runner is missing or refused its arguments, and also if a pipe hid
     * both the summary and the exit code.
     */
    public synchronized SuiteRun.Builder finish(int exitCode) {
        return describe(outcome(exitCode));
    }

    /**
     * As {@link #finish(int)}, with the counts and ids of the reports that the command wrote, unless its output shows
     * failures that they lack. A success with neither a report nor a count is an empty run.
     *
     * @throws InputException if a report is damaged; the run must then not be recorded as a pass
     */
    public synchronized SuiteRun.Builder finish(int exitCode, ReportWatch reports) {
        Run run = outcome(exitCode);
        SuiteRun.Builder fact = describe(run);
        TestResults results = reports.results().orElse(null);
        if (results == null) {
            return run.result() == Run.Result.PASSED && run.summary().passed() == null ? fact.passed(0) : fact;
        }
        boolean holdsTests = results.passed() + results.failed() + results.skipped() > 0;
        if (results.failed() < run.summary().failed() || !(holdsTests || run.ran())) {
            return fact;
        }
        Map<String, Object> meta = new TreeMap<>(Map.of("command", commandLine));
        if (!results.problems().isEmpty()) {
            meta.put("problems", results.problems());
        }
        return results.applyTo(fact).ran(true).meta(meta);
    }

    private Run outcome(int exitCode) {
        Run run = execution.finish(exitCode).get(0);
        if (exitCode != 0 && run.result() == Run.Result.PASSED) {
            // The tests passed, but the command that was declared did not.
            run = new Run(run.selection(), Run.Result.FAILED, run.summary(), exitCode);
        }
        return run;
    }

    private SuiteRun.Builder describe(Run run) {
        return run.describe(SuiteRun.builder()).meta(Map.of("command", commandLine));
    }
}
