package dev.gatewright.cli.inputs;

import dev.gatewright.cli.project.BaseOption;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.project.Evidence;
import dev.gatewright.project.Project;
import dev.gatewright.project.Units;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin of every command that reads evidence. The files are the command's own parameters. */
public final class InputOptions {
    private final Terminal terminal;

    @Option(names = "--from", paramLabel = "FORMAT", description = "The format of the files. Default: detect it.")
    @Nullable
    String from;

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            description = "Read this journal, and look at the workspace. With no FILE: .gatewright/journal.jsonl.")
    @Nullable
    Path journal;

    @Option(
            names = "--workspace",
            paramLabel = "DIR",
            description = "Look in this folder for the declared outputs and the present revision.")
    @Nullable
    Path workspace;

    @Mixin
    BaseOption base;

    public InputOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The project, with the journal that was named. */
    public Project project(ProjectOptions options) {
        return base.chooseIn(
                        journal == null ? options.finder() : options.finder().journal(journal))
                .find();
    }

    /** The facts of one unit of work. The journal is read if it is named, or if no file is. */
    public List<Fact> read(List<String> files, List<FactType> factTypes, Project project) {
        return read(files, factTypes, project, UnaryOperator.identity());
    }

    /** The same, with further choices. */
    public List<Fact> read(
            List<String> files, List<FactType> factTypes, Project project, UnaryOperator<Evidence> choices) {
        if (files.isEmpty() && from != null) {
            throw new InputException("", "--from is given, but no file", "name one, or `-` for standard input");
        }
        Evidence evidence = TypedFiles.add(files, choices.apply(evidence(factTypes, project)), terminal);
        return (files.isEmpty() || journal != null ? evidence.journal() : evidence).read();
    }

    /** The units of work that these files and folders hold, each to be {@link #read} alone. */
    public Units units(List<String> files, List<FactType> factTypes, Project project) {
        if (base.isGiven()) {
            throw new InputException("--each", "it judges each file alone, and --base one change", "keep one");
        }
        if (files.isEmpty() || journal != null) {
            throw new InputException(
                    "--each", "it judges files, and not the journal", "name the files or their folder");
        }
        return evidence(factTypes, project).units(files);
    }

    private Evidence evidence(List<FactType> factTypes, Project project) {
        Evidence evidence = project.evidence(factTypes);
        if (from != null) {
            evidence.format(from);
        }
        return workspace == null ? evidence : evidence.workspace(workspace);
    }
}
