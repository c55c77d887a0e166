package dev.gatewright.cli.inputs;

import dev.gatewright.adapters.journal.Journal;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.cli.project.Project;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin of every command that reads evidence. The files are the command's own parameters. */
public final class InputOptions {
    private static final String STANDARD_INPUT = "-";

    private final Terminal terminal;

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the files. Default: detect it.")
    @Nullable
    String from;

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            description =
                    "Read this journal and look at the workspace. Default with no FILE: .gatewright/journal.jsonl.")
    @Nullable
    Path journal;

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "Add this folder's revision, and the outputs that steps declare.")
    @Nullable
    Path workspace;

    public InputOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /**
     * The facts of one unit of work. Files alone are history, and are read as they are. The journal, which is read when
     * no file is named, is work in progress, so the present state of the workspace follows it.
     */
    public List<Fact> read(List<String> files, List<FactType> factTypes, Project project) {
        if (Collections.frequency(files, STANDARD_INPUT) > 1) {
            throw new InputException("", "standard input is named twice", "give `-` once");
        }
        if (files.isEmpty() && from != null) {
            throw new InputException("", "--from is given, but no file", "name one, or `-` for standard input");
        }
        boolean live = files.isEmpty() || journal != null;
        List<Fact> facts = new ArrayList<>();
        if (live) {
            facts.addAll(existing(journal == null ? project.journal() : journal).read(factTypes));
        }
        facts.addAll(new Adapters(factTypes, project.config(), terminal.environment())
                .read(files.stream().map(this::open).toList(), from));
        if (live || workspace != null) {
            WorkingFolder folder = WorkingFolder.at(
                    workspace == null ? project.root() : workspace,
                    project.config().filter());
            facts.addAll(folder.observeOutputs(facts));
            facts.add(folder.observe());
        }
        return facts;
    }

    private Input open(String file) {
        return file.equals(STANDARD_INPUT) ? Input.of("<stdin>", terminal.in()) : Input.of(terminal.path(file));
    }

    private static Journal existing(Path file) {
        if (Files.notExists(file)) {
            throw new InputException(
                    file.toString(),
                    "there is no journal",
                    "run the tests with `gatewright run -- COMMAND`, or name the files to read");
        }
        return Journal.at(file);
    }
}
