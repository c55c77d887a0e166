package dev.gatewright.adapters.reports.internal.runs;

import dev.gatewright.adapters.reports.internal.scope.GoCommands;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.summaries.Console;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import dev.gatewright.adapters.reports.internal.summaries.Summary;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Deals one runner's output out to the commands of a line that share that runner. */
final class SharedOutput {
    private final Console console;
    private final Map<Integer, Selection> commands;
    private final Map<Integer, Summary> parts = new HashMap<>();
    private final Map<Boolean, Summary> undivided = new HashMap<>();

    /** {@code commands} are those that execute tests, in order and by their index on the line. */
    SharedOutput(@Nullable Runner runner, Console console, Map<Integer, Selection> commands) {
        this.console = console;
        this.commands = commands;
        if (commands.size() > 1 && runner != null && runner.closesItsRuns()) {
            dealInOrder();
        } else if (commands.size() > 1) {
            dealByBlame();
        }
    }

    /** {@code whole} says that no line of the command's output was dropped. */
    Summary partOf(int index, boolean whole) {
        return commands.size() > 1
                ? parts.getOrDefault(index, Summary.SILENT)
                : undivided.computeIfAbsent(whole, console::summary);
    }

    private void dealInOrder() {
        Iterator<Summary> runs = console.runs(false).iterator();
        commands.keySet().forEach(index -> parts.put(index, runs.hasNext() ? runs.next() : Summary.SILENT));
    }

    private void dealByBlame() {
        Summary all = console.summary(false).uncounted();
        List<Optional<Integer>> blamed = all.packages().keySet().stream()
                .filter(all.packages()::get)
                .map(this::lastToSelect)
                .toList();
        if (all.failed() == 0 || blamed.isEmpty() || blamed.contains(Optional.empty())) {
            commands.keySet().forEach(index -> parts.put(index, all));
        } else {
            blamed.forEach(index -> parts.put(index.orElseThrow(), all));
        }
    }

    /** A failure ends a chain, so it is that of the last command that may have selected the package. */
    private Optional<Integer> lastToSelect(String failedPackage) {
        return commands.entrySet().stream()
                .filter(command -> GoCommands.maySelect(command.getValue(), failedPackage))
                .map(Map.Entry::getKey)
                .reduce((earlier, later) -> later);
    }
}
