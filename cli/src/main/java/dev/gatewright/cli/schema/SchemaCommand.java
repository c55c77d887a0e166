package dev.gatewright.cli.schema;

import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.SafeText;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.text.Json;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "schema", description = "Print the JSON Schema of a fact, with the types that the pack adds.")
public final class SchemaCommand implements Callable<Integer> {
    enum Format {
        JSON,
        MARKDOWN
    }

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of json, markdown. Default: json.")
    Format format = Format.JSON;

    @Mixin
    SetupOptions rules;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<FactType> types = rules.setup().load().factTypes();
        terminal.out()
                .print(
                        format == Format.JSON
                                ? SafeText.json(Json.pretty(FactSchema.of(types))) + "\n"
                                : FactTables.sections(types));
        return ExitCode.OK;
    }
}
