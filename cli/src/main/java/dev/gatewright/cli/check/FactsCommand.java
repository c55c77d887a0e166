package dev.gatewright.cli.check;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.inputs.InputOptions;
import dev.gatewright.cli.inputs.PurposeName;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Purpose;
import dev.gatewright.project.Project;
import dev.gatewright.text.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "facts", description = "Print the facts that check would judge, as JSON Lines.")
public final class FactsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files or folders of evidence, oldest first; - is standard input.")
    List<String> files = new ArrayList<>();

    /** Accepted so that one set of flags serves both this and {@code check}. */
    @Option(names = "--format", hidden = true)
    Format format = Format.JSON;

    @Option(names = "--suite", paramLabel = "NAME", description = "The suite of each test run in the files.")
    @Nullable
    String suite;

    @Option(
            names = "--purpose",
            paramLabel = "PURPOSE",
            description = "Their purpose: declared, baseline, clean_clone or revert_check.")
    @Nullable
    String purpose;

    @Mixin
    InputOptions inputs;

    @Mixin
    SetupOptions rules;

    enum Format {
        TEXT,
        JSON
    }

    FactsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Project project = inputs.project(rules);
        List<FactType> factTypes = rules.gates(project).pack().factTypes();
        if (files.isEmpty() && (suite != null || purpose != null)) {
            throw new InputException("", "--suite and --purpose label files, and none is named", "name a report");
        }
        Purpose why = purpose == null ? null : PurposeName.of(purpose);
        inputs.read(files, factTypes, project, evidence -> evidence.label(suite, why))
                .forEach(fact -> terminal.out().print(SafeText.json(fact.toJson()) + "\n"));
        return ExitCode.OK;
    }
}
