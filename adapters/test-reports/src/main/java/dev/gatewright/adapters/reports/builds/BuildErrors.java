package dev.gatewright.adapters.reports.builds;

import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.BuildError;
import dev.gatewright.input.Input;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

/** The errors of a build command whose exit code is known. Safe to call from any thread. */
public final class BuildErrors {
    private BuildErrors() {}

    /**
     * The errors for one {@code build_cycle}. Each input may be SARIF, ESLint's JSON, or the output of a known compiler or linter.
     *
     * <p>The list is empty only if the exit code is 0 and no input shows an error. A command that failed with nothing
     * recognised, and a report that is damaged or of no known format, each give one error with the key {@code
     * tool-failed}.
     *
     * @param output all that the command printed; it is read for errors only if the reports show none
     * @param reports the report files that it wrote, if any
     */
    public static List<BuildError> of(int exitCode, Input output, List<Input> reports) {
        CommandOutput printed = Commands.builtIn()
                .parse("build", Folder.top(""))
                .declaredAsOne(CommandRun.Kind.BUILD)
                .watch();
        printed.lines(output);
        return complete(printed.finish(exitCode).get(0), output, reports).errors();
    }

    /** A run with the errors in its reports, or else in its output if that is SARIF or ESLint's JSON. */
    public static CommandRun complete(CommandRun run, Input output, List<Input> reports) {
        List<BuildError> errors = reports.stream()
                .flatMap(report -> errorsIn(report, true).stream())
                .toList();
        return run.withErrors(errors.isEmpty() ? errorsIn(output, false) : errors);
    }

    private static List<BuildError> errorsIn(Input input, boolean isReport) {
        try {
            Input json = withoutBanner(input);
            if (new SarifAdapter().recognises(json)) {
                return SarifAdapter.errors(json);
            }
            if (new EslintAdapter().recognises(json) || json.head().strip().equals("[]")) {
                return EslintAdapter.errors(json);
            }
            if (!isReport) {
                return List.of();
            }
            CommandRun log = Commands.builtIn().readLog(input, CommandRun.Kind.BUILD);
            return log.runners().isEmpty()
                    ? List.of(Errors.toolFailed(input.name() + " is not a report of SARIF, ESLint or a known compiler"))
                    : log.errors();
        } catch (InputException damaged) {
            return List.of(Errors.toolFailed(damaged.problems().get(0).toString()));
        }
    }

    /** npm prints lines that start with {@code >} before a script's own output. */
    private static Input withoutBanner(Input input) {
        if (!input.head().stripLeading().startsWith("> ")) {
            return input;
        }
        try (BufferedReader text = input.lenientReader()) {
            return Input.of(
                    input.name(),
                    String.join(
                            "\n",
                            text.lines()
                                    .map(line -> line.startsWith("> ") ? "" : line)
                                    .toList()));
        } catch (IOException failure) {
            throw InputException.unreadable(input.name(), failure);
        }
    }
}
