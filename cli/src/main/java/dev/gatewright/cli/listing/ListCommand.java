package dev.gatewright.cli.listing;

import static dev.gatewright.rules.Texts.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.Listing;
import dev.gatewright.audit.listing.ListingFormat;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.SetupOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "Show the gates, rules and settings in force, and their digest.")
public final class ListCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(paramLabel = "GATE", description = "Show only these gates. The digest is still that of all.")
    List<String> gates = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "One of text, json, markdown, html. Default: text.")
    ListingFormat format = ListingFormat.TEXT;

    @Option(names = "--pages", paramLabel = "DIR", description = "Write the Markdown here, as a page for each gate.")
    @Nullable
    Path pages;

    @Mixin
    SetupOptions rules;

    ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (pages != null && format != ListingFormat.MARKDOWN) {
            throw new InputException("--pages", "only Markdown comes as pages", "add --format markdown");
        }
        Listing all = rules.gates().build().listing();
        Listing listing = gates.isEmpty() ? all : all.only(gates);
        if (pages == null) {
            terminal.out().print(format.render(listing, terminal.view()));
        } else {
            write(ListingFormat.markdownPages(listing), pages);
        }
        return ExitCode.OK;
    }

    private void write(Map<String, String> texts, Path folder) {
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, String> page : texts.entrySet()) {
                Files.write(folder.resolve(page.getKey()), page.getValue().getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw InputException.unwritable(folder.toString(), failure);
        }
        terminal.note("wrote " + count(texts.size(), "page") + " to " + folder);
    }
}
