package dev.gatewright.cli.schema;

import dev.gatewright.audit.listing.SchemaFormat;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "schema", description = "Print the JSON Schema of a fact, with the types that the pack adds.")
public final class SchemaCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of json, markdown. Default: json.")
    SchemaFormat format = SchemaFormat.JSON;

    @Mixin
    SetupOptions rules;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.out().print(format.render(rules.gates().build().factTypes()));
        return ExitCode.OK;
    }
}
