package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.shell.Script;
import dev.gatewright.adapters.commands.internal.shell.Wrappers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what a task stands for, from the commands that it echoed or else from the runners that it showed. */
public final class Reaches {
    /** A command that a task runner said it started, with the folder and package that it named, or empty ones. */
    public record Echo(String task, String command, String folder, String packageName) {}

    private final Calls calls;

    public Reaches(Calls calls) {
        this.calls = calls;
    }

    /** The checks that an echo of this call starts. */
    public List<Call> started(Call call, Echo echo) {
        Task task = call.task();
        Folder folder = task == null ? call.command().folder() : task.folder();
        List<Filter> where = new ArrayList<>(Calls.customVariables(call.command()));
        if (echo.folder().isEmpty()
                && task != null
                && (task.everywhere() || !task.packages().isEmpty())) {
            where.add(
                    echo.packageName().isEmpty()
                            ? task.packageFilter()
                            : new Filter(Filter.Kind.PACKAGES, "workspace", List.of(echo.packageName())));
        }
        return Script.read(
                        echo.command(),
                        folder.enter(echo.folder().isEmpty() ? "." : echo.folder()),
                        call.command().launch(),
                        Wrappers.NONE)
                .commands()
                .stream()
                .flatMap(command -> calls.of(command).stream())
                .filter(inner -> inner.runner() != null
                        && inner.role() != Call.Role.UNKNOWN
                        && !inner.does(Usage.Purpose.RUNS_NOTHING))
                .map(inner -> new Call(
                        inner.command(),
                        inner.runner(),
                        inner.role(),
                        own(inner).and(where),
                        "",
                        inner.behaviour(),
                        inner.task()))
                .toList();
    }

    /**
     * What a call reached.
     *
     * @param started the checks that it echoed
     * @param shown the test runners whose output it printed
     * @param refined its selection, as its output narrows that down
     */
    public Reach of(Call call, List<Call> started, List<Runner> shown, Selection refined, Reach.Result result) {
        List<Selection> spellings =
                Stream.of(call.selection(), own(call), refined).distinct().toList();
        Map<Boolean, List<Selection>> starts = started.stream()
                .collect(Collectors.partitioningBy(
                        inner -> inner.role() == Call.Role.TESTS && !inner.startsOthers(),
                        Collectors.mapping(Call::selection, Collectors.toList())));
        List<Selection> tests =
                starts.getOrDefault(true, List.of()).stream().distinct().toList();
        Task task = call.task();
        boolean assumed = tests.isEmpty() && task != null;
        return new Reach(
                spellings,
                assumed && task != null
                        ? shown.stream()
                                .flatMap(runner -> assume(call, task, runner).stream())
                                .toList()
                        : tests,
                starts.getOrDefault(false, List.of()).stream().distinct().toList(),
                assumed,
                result);
    }

    private Selection own(Call call) {
        Task task = call.task();
        return task == null ? call.selection() : task.selection().and(calls.surroundings(call.command()));
    }

    /** The runner, called with the task's arguments. A task such as {@code test:e2e} is comparable only with itself. */
    private Optional<Selection> assume(Call call, Task task, Runner runner) {
        List<String> arguments = new ArrayList<>(task.passedOn());
        if (runner.usage().targets() == Usage.Targets.GO_PACKAGES
                && arguments.stream().noneMatch(word -> word.startsWith("."))) {
            arguments.add(0, "./...");
        }
        Filter name = task.isWhole()
                ? Filter.exact(Selection.RUNNER, runner.tests())
                : Filter.exact("task", task.family() + " " + String.join(" ", task.names()));
        return calls.of(call.command()
                        .starting(
                                Calls.callOf(runner, arguments),
                                task.packages().isEmpty()
                                        ? task.folder()
                                        : Folder.top(task.folder().workspace())))
                .filter(inner -> runner.equals(inner.runner()))
                .map(inner -> new Selection(inner.selection().filters().stream()
                                .filter(filter -> task.isWhole() || filter.kind() != Filter.Kind.CODE)
                                .map(filter -> filter.name().equals(Selection.RUNNER) ? name : filter)
                                .toList())
                        .and(List.of(task.packageFilter()))
                        .and(Calls.customVariables(call.command())));
    }
}
