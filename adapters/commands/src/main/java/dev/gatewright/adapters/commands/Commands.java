package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.adapters.commands.internal.selection.Calls;
import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.Launch;
import dev.gatewright.adapters.commands.internal.shell.Script;
import dev.gatewright.adapters.commands.internal.shell.Wrappers;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns command lines and their output into facts. Immutable, and safe to share between threads. It reads no file that a
 * command names.
 *
 * <pre>{@code
 * CommandOutput output = Commands.builtIn().parse("pytest -q | tail", Folder.top("/shop")).watch();
 * lines.forEach(output::line);
 * List<Fact> facts = output.finish(exitCode).stream().map(CommandRun::toFact).toList();
 * }</pre>
 */
public final class Commands {
    private final Runners runners;
    private final Wrappers wrappers;

    private Commands(Runners runners, Wrappers wrappers) {
        this.runners = runners;
        this.wrappers = wrappers;
    }

    /** A reader that knows the built-in runners. */
    public static Commands builtIn() {
        return of(Runners.builtIn(), Map.of());
    }

    /**
     * A reader for one project.
     *
     * @param wrappers from a command such as {@code make test} to the command line that it runs. Arguments after a
     *     wrapper are passed on, with or without {@code --}
     * @throws InputException if a key is not one command, or a value is blank
     */
    public static Commands of(Runners runners, Map<String, String> wrappers) {
        return new Commands(runners, Wrappers.of(wrappers));
    }

    /** Words as a line that a shell would split into the same words. */
    public static String quote(List<String> words) {
        return Command.line(words);
    }

    /** Reads a shell's command line. Any text will do. */
    public CommandLine parse(String line, Folder folder) {
        return parse(line, folder, Map.of());
    }

    /** The same for a line that inherits an environment, in which variables such as {@code PYTEST_ADDOPTS} count. */
    public CommandLine parse(String line, Folder folder, Map<String, String> environment) {
        Catalog catalog = runners.catalog();
        Calls calls = new Calls(catalog);
        Map<String, String> inherited = new TreeMap<>(environment);
        inherited.keySet().removeIf(name -> !calls.isRunnersVariable(name));
        return CommandLine.of(
                catalog, line, folder, Script.read(line, folder, new Launch(inherited, "", Map.of()), wrappers));
    }

    /**
     * Reads saved output, of which the command and the exit code are unknown, as a full run of the tools that it shows.
     *
     * @throws InputException if it cannot be read
     */
    public CommandRun readLog(Input log, CommandRun.Kind kind) {
        CommandOutput output = parse("log", Folder.top("")).declaredAsOne(kind).watch();
        output.lines(log);
        return output.finish(null).get(0).asFullRun();
    }
}
