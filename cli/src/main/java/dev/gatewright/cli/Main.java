package dev.gatewright.cli;

import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.cli.hooks.HookCommand;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.GatewrightException;
import dev.gatewright.internal.run.Preloader;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command, and turns whatever goes wrong into a message and exit code 1. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (HookCommand.isCalledBy(arguments)) {
            Preloader.begin(() -> Runners.builtIn().list());
        } else if (arguments.length > 0 && arguments[0].equals("check")) {
            Preloader.begin();
        }
        prepare();
        System.exit(run(Terminal.system(), arguments));
    }

    static void prepare() {
        // Each spares picocli a search for classes that no option needs.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        ClassArchive.discardIfRefused();
    }

    /** The exit code. Nothing is thrown. */
    public static int run(Terminal terminal, String... arguments) {
        int code;
        try {
            CommandLine commands = Commands.toParse(terminal, List.of(arguments));
            code = new CommandLine.RunLast().execute(commands.parseArgs(arguments));
        } catch (Throwable failure) {
            report(failure, terminal);
            code = HookCommand.isCalledBy(arguments) ? HookCommand.refuse(terminal, failure) : ExitCode.UNDECIDED;
        }
        // A verdict that nobody received must not read as `allow`.
        if (terminal.out().checkError()) {
            terminal.error("cannot write to standard output; check that the disk has room and the reader is there");
            return ExitCode.UNDECIDED;
        }
        return code;
    }

    private static void report(Throwable failure, Terminal terminal) {
        if (failure instanceof ExecutionException && failure.getCause() != null) {
            report(failure.getCause(), terminal);
        } else if (failure instanceof GatewrightException refusal) {
            refusal.problems().forEach(problem -> terminal.error(problem.toString()));
        } else if (failure instanceof ParameterException usage) {
            terminal.error(usage.getMessage() + "; " + fixFor(usage));
        } else if (failure instanceof OutOfMemoryError) {
            terminal.error("out of memory; give Java more heap (JAVA_OPTS=-Xmx2g), or split the input");
        } else {
            terminal.error("Gatewright has a bug: " + failure + "; GATEWRIGHT_DEBUG=1 shows where");
        }
        if (terminal.variable("GATEWRIGHT_DEBUG").isPresent()) {
            failure.printStackTrace(terminal.err());
        }
    }

    private static String fixFor(ParameterException usage) {
        if (usage instanceof UnmatchedArgumentException unmatched) {
            var nearest = Commands.nearest(unmatched);
            if (nearest.isPresent()) {
                return "did you mean `" + nearest.get() + "`?";
            }
        }
        return "see `" + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help`";
    }
}
