package dev.gatewright.cli.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Gates;
import dev.gatewright.RulePack;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.SafeText;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Start a gate, with rules and cases that pass.")
public final class NewCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "ID", description = "The gate's id, in lower-case words with hyphens.")
    String id;

    @Option(
            names = "--in",
            paramLabel = "DIR",
            defaultValue = "gates",
            description = "The folder of gates. Default: gates.")
    Path folder;

    NewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> builtIn = Gates.builder().pack().gates();
        refuseUnusableId(builtIn);
        PackFolder target = new PackFolder(folder);
        target.write(Map.of(
                id + "/gate.yaml", scaffold("gate.yaml"),
                id + "/" + id + ".drl", scaffold("rules.drl"),
                id + "/" + id + ".dsl", scaffold("rules.dsl"),
                id + "/findings.dslr", scaffold("findings.dslr"),
                id + "/cases.yaml", scaffold("cases.yaml")));

        boolean wholePack = builtIn.stream().anyMatch(gate -> Files.isDirectory(folder.resolve(gate)));
        terminal.out().print(SafeText.block("""
                Made %1$s, with gate.yaml, %2$s.drl, %2$s.dsl, findings.dslr and cases.yaml.
                It only warns until its `mode` is `enforce`. Edit the files, then:
                  gatewright rules test %3$s --gate %2$s
                  gatewright rules mutate %3$s --gate %2$s
                  gatewright check %3$s FILE
                """.formatted(
                        folder.resolve(id), id, (wholePack ? "--rules " : "--add-rules ") + target.typed())));
        return ExitCode.OK;
    }

    private void refuseUnusableId(List<String> builtIn) {
        if (!RulePack.isGateId(id)) {
            throw new InputException(
                    "",
                    Spelling.quote(id) + " cannot be a gate's id",
                    "use lower-case words with hyphens, other than `engine` or a Java keyword");
        }
        if (builtIn.contains(id)) {
            throw new InputException(
                    "",
                    "`" + id + "` is a built-in gate",
                    "choose another id, or edit it after `gatewright rules export`");
        }
        if (Files.exists(folder.resolve(id), LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(folder.resolve(id).toString(), "it is there already", "choose another id");
        }
    }

    /** Each gate gets a fact type of its own, so that any number of them can share a pack. */
    private String scaffold(String name) {
        String fact = Spelling.snake(Spelling.camel("_" + id.replace('-', '_') + "_reading"));
        try (InputStream template = NewCommand.class.getResourceAsStream("scaffold/" + name)) {
            return new String(Objects.requireNonNull(template, name).readAllBytes(), UTF_8)
                    .replace("__id__", id)
                    .replace("__fact__", fact)
                    .replace("__Fact__", Spelling.camel("_" + fact));
        } catch (IOException failure) {
            throw InputException.unreadable(name, failure);
        }
    }
}
