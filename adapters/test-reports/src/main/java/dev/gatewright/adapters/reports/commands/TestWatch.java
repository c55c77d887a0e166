package dev.gatewright.adapters.reports.commands;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.reports.files.ReportWatch;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.SuiteRun;
import java.util.List;
import java.util.Map;

/** One command, from its start to its exit. Any threads may call it, such as one for each output stream. */
public final class TestWatch {
    private final CommandLine command;
    private final CommandOutput output;

    TestWatch(CommandLine command) {
        this.command = command;
        this.output = command.watch();
    }

    /** Takes the next line of standard output or standard error. Colours and carriage returns may be left in. */
    public void line(String line) {
        output.line(line);
    }

    /** The command as a shell would take it. */
    public String commandLine() {
        return command.text();
    }

    /** The scope entries, which are known from the command alone. */
    public List<String> scope() {
        return command.watch().finish(null).get(0).scope();
    }

    /**
     * A builder that holds what was observed, as {@link CommandRun#toSuiteRun()} gives it, with the whole line in {@code
     * meta.command}. The caller may override any of it. The suite is left at its default, since the scope names the runner.
     */
    public SuiteRun.Builder finish(int exitCode) {
        return describe(output.finish(exitCode).get(0));
    }

    /**
     * As {@link #finish(int)}, with what {@link ReportWatch#complete} adds.
     *
     * @throws InputException if a report is damaged; the run must then not be recorded as a pass
     */
    public SuiteRun.Builder finish(int exitCode, ReportWatch reports) {
        return describe(reports.complete(output.finish(exitCode).get(0)));
    }

    private SuiteRun.Builder describe(CommandRun run) {
        Map<String, Object> meta = run.meta();
        meta.put("command", commandLine());
        return run.toSuiteRun().meta(meta);
    }
}
