package dev.gatewright.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.cli.Commands;
import dev.gatewright.cli.Main;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.FactType;
import dev.gatewright.project.Caller;
import dev.gatewright.project.Project;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The command line, in this JVM. */
public final class InProcess {
    public record Result(int exit, String out, String err) {}

    private InProcess() {}

    /** The arguments are split at spaces. */
    public static Result run(Path folder, String arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(terminal(folder, out, err), arguments.split(" "));
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    public static CommandLine parser() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return Commands.all(terminal(Folders.CHECKOUT, nowhere, nowhere));
    }

    /** Every command and group, from {@code gatewright} down. */
    public static Stream<CommandSpec> commands() {
        return withSubcommands(parser());
    }

    private static Stream<CommandSpec> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec()),
                command.getSubcommands().values().stream().flatMap(InProcess::withSubcommands));
    }

    private static Terminal terminal(Path folder, OutputStream out, OutputStream err) {
        return new Terminal(
                InputStream.nullInputStream(), out, err, folder, Map.of(), new Terminal.Screens(false, false));
    }

    /** The names that {@code --from} takes. */
    public static List<String> formats() {
        return Project.finder(Caller.in(Path.of("")))
                .noConfig()
                .find()
                .evidence(FactType.builtIn())
                .formats();
    }
}
