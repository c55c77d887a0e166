package dev.gatewright.cli.run;

import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.audit.formats.Style;
import dev.gatewright.cli.ExitCode;
import dev.gatewright.cli.project.ProjectOptions;
import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.Problem;
import dev.gatewright.text.SafeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "runners",
        description = "List the test runners, linters and task runners that are known, and test each on its samples.",
        footer = "%nAdd or correct one in .gatewright/runners/NAME.yaml. It exits with 2 if a sample fails.")
public final class RunnersCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", description = "Only these runners.")
    List<String> names = new ArrayList<>();

    @Option(names = "--show", paramLabel = "NAME", description = "Print a built-in runner's file instead.")
    @Nullable
    String shown;

    @Mixin
    ProjectOptions projectOptions;

    RunnersCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (shown != null) {
            terminal.out().print(Runners.builtInFile(shown));
            return ExitCode.OK;
        }
        Runners runners = projectOptions.finder().find().runners();
        Map<String, List<Optional<Problem>>> results = new HashMap<>();
        (names.isEmpty() ? runners.list().stream().map(Runners.Entry::name).toList() : names)
                .forEach(name -> results.put(name, runners.test(name)));
        List<Runners.Entry> listed = runners.list().stream()
                .filter(runner -> results.containsKey(runner.name()))
                .toList();
        int width =
                listed.stream().mapToInt(runner -> runner.name().length()).max().orElse(0);
        listed.forEach(runner -> print(runner, width, results.getOrDefault(runner.name(), List.of())));
        List<Optional<Problem>> all =
                results.values().stream().flatMap(List::stream).toList();
        long failed = all.stream().filter(Optional::isPresent).count();
        terminal.out().println();
        terminal.out()
                .println((failed == 0 ? terminal.paint(Style.GREEN, "PASS") : terminal.paint(Style.RED, "FAIL")) + "  "
                        + (all.size() - failed) + " of " + all.size() + " samples read as expected");
        return failed == 0 ? ExitCode.OK : ExitCode.FAILED;
    }

    private void print(Runners.Entry runner, int width, List<Optional<Problem>> samples) {
        String source = runner.source().isEmpty() ? "" : "  " + terminal.paint(Style.DIM, "(" + runner.source() + ")");
        String name = runner.name() + " ".repeat(width - runner.name().length());
        terminal.out()
                .println(SafeText.line(name + "  " + runner.kind() + "  " + String.join(", ", runner.called()))
                        + source);
        samples.stream()
                .flatMap(Optional::stream)
                .forEach(problem -> terminal.out().println("  " + SafeText.line(problem.toString())));
        if (samples.isEmpty()) {
            terminal.warn(runner.source() + " has no `samples`, so nothing shows that it reads its runner");
        }
    }
}
