package dev.gatewright.server;

import dev.gatewright.Gates;
import dev.gatewright.adapters.commands.CommandOutput;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.adapters.journal.JournalAdapter;
import dev.gatewright.adapters.reports.builds.BuildErrors;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import dev.gatewright.project.Evidence;
import dev.gatewright.project.Project;
import dev.gatewright.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a body into facts. An input in memory has no folder, so no adapter is led from it to a local file. */
final class Bodies {
    static final List<String> PARAMETERS = List.of("from", "command", "exit_code");

    private static final String CONSOLE = "console";

    private final Project project;
    private final Commands commands;
    private volatile Journals journals;

    /** Kept between requests, for as long as its pack is in force. */
    private record Journals(String digest, JournalAdapter adapter) {
        Journals(Gates inForce) {
            this(inForce.digest(), new JournalAdapter(inForce.factTypes()));
        }
    }

    Bodies(Project project, Gates inForce) {
        this.project = project;
        this.commands = project.commands();
        this.journals = new Journals(inForce);
    }

    /** As the query says, or else as a journal. */
    List<Fact> read(Input body, Query query, Gates inForce) {
        if (PARAMETERS.stream().anyMatch(name -> query.one(name).isPresent())) {
            return detect(body, query, inForce);
        }
        List<Fact> facts = journalFor(inForce).read(body);
        // Runs that `/v1/facts` read one by one have not been compared with each other.
        List<Fact> containments = Selections.of(facts).containments();
        return containments.isEmpty()
                ? facts
                : Stream.concat(facts.stream(), containments.stream()).toList();
    }

    /** As the query says, or else in the format that its content shows. */
    List<Fact> detect(Input body, Query query, Gates inForce) {
        Optional<String> from = query.one("from");
        Optional<String> command = query.one("command");
        Optional<String> exitCode = query.one("exit_code");
        if (command.isPresent() || exitCode.isPresent()) {
            if (command.orElse("").isBlank() || exitCode.isEmpty()) {
                throw new InputException("query", "`command` and `exit_code` go together", "give both, or neither");
            }
            if (!from.orElse(CONSOLE).equalsIgnoreCase(CONSOLE)) {
                throw new InputException("query", "a command's output is of the format `console`", "leave `from` out");
            }
            return ran(command.get(), number(exitCode.get()), body);
        }
        Evidence evidence = project.evidence(inForce.factTypes()).input(body);
        from.ifPresent(evidence::format);
        return evidence.read();
    }

    /** The command is only read, and never run. */
    private List<Fact> ran(String command, int exitCode, Input output) {
        Folder top = Folder.top(project.root().toAbsolutePath().normalize().toString());
        CommandOutput printed = commands.parse(command, top).declared(null).watch();
        printed.lines(output);
        return printed.finish(exitCode).stream()
                .map(run -> run.kind() == CommandRun.Kind.BUILD ? BuildErrors.complete(run, output, List.of()) : run)
                .map(run -> run.toFact().withSource(output.name()))
                .toList();
    }

    private static int number(String exitCode) {
        try {
            // Windows' codes are unsigned, and Python gives a signal as a negative number.
            return exitCode.startsWith("-") ? Integer.parseInt(exitCode) : Integer.parseUnsignedInt(exitCode);
        } catch (NumberFormatException notOne) {
            throw new InputException(
                    new Problem("query", "`exit_code` is " + Spelling.quote(exitCode), "give a whole number"), notOne);
        }
    }

    private JournalAdapter journalFor(Gates inForce) {
        Journals last = journals;
        if (!last.digest().equals(inForce.digest())) {
            last = new Journals(inForce);
            journals = last;
        }
        return last.adapter();
    }
}
