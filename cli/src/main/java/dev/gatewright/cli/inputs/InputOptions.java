package dev.gatewright.cli.inputs;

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
import org.jspecify.annotations.Nullable;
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

    public InputOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The project, with the journal that was named. */
    public Project project(ProjectOptions options) {
        return (journal == null ? options.finder() : options.finder().journal(journal)).find();
    }

    /** The facts of one unit of work. The journal is read if it is named, or if no file is. */
    public List<Fact> read(List<String> files, List<FactType> factTypes, Project project) {
        if (files.isEmpty() && from != null) {
            throw new InputException("", "--from is given, but no file", "name one, or `-` for standard input");
        }
        Evidence evidence = TypedFiles.add(files, evidence(factTypes, project), terminal);
        return (files.isEmpty() || journal != null ? evidence.journal() : evidence).read();
    }

    /** The units of work that these files and folders hold, each to be {@link #read} alone. */
    public Units units(List<String> files, List<FactType> factTypes, Project project) {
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
