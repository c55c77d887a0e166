package dev.gatewright.adapters.commands.internal.selection;

import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.adapters.commands.internal.runners.Runner;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.Launch;
import dev.gatewright.adapters.commands.internal.shell.Script;
import dev.gatewright.adapters.commands.internal.shell.Wrappers;
import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which runner a command calls, and what it selects. */
public final class Calls {
    private static final Set<String> HELP = Set.of("-h", "--help", "-help", "--version");
    private static final Set<String> STARTS_PROGRAM = Set.of("exec", "dlx", "x");
    private static final Pattern SHELL_SCRIPT = Pattern.compile(".*\\.(?:sh|bash)");
    /** Variables by which a project's own scripts are narrowed, by custom. */
    private static final Pattern FILTER_VARIABLE =
            Pattern.compile("(?:TESTS?|SPEC|FILTER|PATTERN|GREP|ONLY|ARGS)|TEST_?(?:ARGS|FILTER|NAME|PATTERN)");

    private final Catalog catalog;

    public Calls(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Empty for a command that can run no check, such as {@code cat}. */
    public Optional<Call> of(Command command) {
        Call idle = null;
        for (Runner runner : catalog.calledBy(command.program())) {
            Arguments arguments = argumentsIfCalled(runner, command);
            if (arguments != null) {
                Call call = runner.kind() == Runner.Kind.TASKS
                        ? task(command, runner, arguments)
                        : direct(command, runner, arguments);
                if (!call.does(Usage.Purpose.RUNS_NOTHING)) {
                    return Optional.of(call);
                }
                idle = idle == null ? call : idle;
            }
        }
        if (idle != null || Bystanders.includes(command)) {
            return Optional.ofNullable(idle);
        }
        return Optional.of(script(command));
    }

    /** The call of a test runner that is told to run no test, as by {@code --version} or {@code -DskipTests}. */
    public Optional<Call> idleTests(Command command) {
        return catalog.calledBy(command.program()).stream()
                .filter(runner -> runner.kind() == Runner.Kind.TESTS)
                .flatMap(runner -> Stream.ofNullable(argumentsIfCalled(runner, command))
                        .map(arguments -> direct(command, runner, arguments)))
                .filter(call -> call.does(Usage.Purpose.RUNS_NOTHING))
                .findFirst();
    }

    /** A whole command line as one unknown command. */
    public Call opaque(Command command, String spelling, Call.Role role) {
        return new Call(command, null, role, Selection.opaque(spelling, command.folder()), "", Set.of(), null);
    }

    private @Nullable Arguments argumentsIfCalled(Runner runner, Command command) {
        Usage usage = runner.usage();
        for (List<String> call : usage.called()) {
            String program = call.get(0);
            boolean named = program.contains("/")
                    ? ("/" + command.folder().resolve(command.words().get(0))).endsWith("/" + program)
                            && !command.words().get(0).matches("(/usr)?/bin/.*")
                    : program.equals(command.program());
            if (named) {
                Arguments arguments = arguments(usage, command, call.size());
                Pattern goal = usage.goal();
                if (arguments.takeCall(call.subList(1, call.size()))
                        && (goal == null || arguments.operands().stream().anyMatch(goal.asMatchPredicate()))) {
                    return arguments;
                }
            }
        }
        return null;
    }

    /** With the options that the environment adds. */
    private static Arguments arguments(Usage usage, Command command, int callLength) {
        List<String> words = new ArrayList<>(command.arguments());
        for (String variable : usage.environment()) {
            String added = command.launch().environment().getOrDefault(variable, "");
            if (!added.isBlank()) {
                Script.read("program " + added, command.folder(), Launch.PLAIN, Wrappers.NONE).commands().stream()
                        .limit(1)
                        .forEach(options -> words.addAll(Math.min(callLength - 1, words.size()), options.arguments()));
            }
        }
        return new Arguments(words, usage, (operands, next) -> switch (usage.targets()) {
            case SCRIPT -> operands.size() >= callLength;
            case TASKS, TASK -> next.equals("--");
            case GO_PACKAGES -> next.equals("-args");
            default -> next.equals("--") && !usage.passesTo().isEmpty();
        });
    }

    private Call direct(Command command, Runner runner, Arguments arguments) {
        Usage usage = runner.usage();
        Folder here = folder(command, arguments);
        Folder root = usage.root() == null || !command.words().get(0).matches(".*(/.*|\\.py)")
                ? here
                : here.enter(command.words().get(0) + "/../" + usage.root());
        List<Filter> filters = new ArrayList<>(List.of(Filter.exact(Selection.RUNNER, runner.tests())));
        List<String> narrowing =
                new ArrayList<>(OptionFilters.typed(usage, arguments).toList());
        if (usage.passesTo().isEmpty()) {
            filters.addAll(new Targets(runner, arguments, root).filters(here));
        } else {
            Runner inner = catalog.named(usage.passesTo());
            Arguments passed = arguments(inner.usage(), command.starting(callOf(inner, arguments.passedOn()), here), 1);
            filters.addAll(new Targets(inner, passed, root).filters(here));
            filters.addAll(OptionFilters.of(inner.usage(), passed, here));
            OptionFilters.typed(inner.usage(), passed).forEach(narrowing::add);
        }
        filters.addAll(OptionFilters.of(usage, arguments, here));
        filters.add(new Filter(Filter.Kind.CODE, "code", List.of(runner.code())));
        filters.add(container(command));
        Selection selection = new Selection(filters);
        narrowing.addAll(0, targetWords(selection, usage));
        Call.Role role = runner.kind() == Runner.Kind.TESTS ? Call.Role.TESTS : Call.Role.BUILD;
        return new Call(command, runner, role, selection, String.join(" ", narrowing), behaviour(arguments), null);
    }

    private static List<String> targetWords(Selection selection, Usage usage) {
        return selection.filters().stream()
                .filter(filter -> filter.isPlaces()
                        || filter.name().equals("file")
                        || (filter.name().equals("name") && usage.targets() == Usage.Targets.NAMES))
                .flatMap(filter -> filter.alternatives().stream())
                .map(target -> target.replace(Places.ALONE, ""))
                .filter(target -> !target.equals("."))
                .toList();
    }

    private Call task(Command command, Runner runner, Arguments arguments) {
        Usage usage = runner.usage();
        List<String> names = arguments.operands().stream()
                .filter(operand -> !operand.contains("="))
                .toList();
        List<String> passedOn = new ArrayList<>(arguments.operands().stream()
                .filter(operand -> operand.contains("="))
                .toList());
        if (usage.targets() != Usage.Targets.TASKS && names.size() > 1) {
            passedOn.addAll(names.subList(1, names.size()));
            names = names.subList(0, 1);
        }
        passedOn.addAll(arguments.passedOn());
        if (usage.targets() == Usage.Targets.NONE) {
            // What is committed or pushed has no bearing on what a hook of git runs.
            names = List.of();
            passedOn.clear();
        }
        List<String> packages = usage.filters().stream()
                .flatMap(named -> arguments.values(named.options()).stream())
                .toList();
        Task task = new Task(
                names.isEmpty() ? List.of(usage.defaultTarget()) : names,
                folder(command, arguments),
                packages,
                arguments.has(Usage.Purpose.EVERY_PACKAGE),
                passedOn,
                runner.code());
        Set<Usage.Purpose> behaviour = behaviour(arguments);
        if (packages.size() > 1 || task.everywhere()) {
            behaviour.add(Usage.Purpose.SEVERAL);
        }
        return program(command, usage, task).orElseGet(() -> {
            List<String> words = new ArrayList<>(
                    usage.targets() == Usage.Targets.NONE ? usage.called().get(0) : command.words());
            words.set(0, command.program());
            return new Call(command, runner, task.role(), typed(command, words), "", behaviour, task);
        });
    }

    /** A known runner that a package manager starts, as in {@code pnpm vitest} and {@code pnpm -F web exec jest}. */
    private Optional<Call> program(Command command, Usage usage, Task task) {
        List<String> words = new ArrayList<>(task.passedOn());
        if (!STARTS_PROGRAM.contains(task.names().get(0))) {
            words.add(0, task.names().get(0));
        }
        if (usage.targets() != Usage.Targets.SCRIPT
                || words.isEmpty()
                || task.role() == Call.Role.TESTS
                || catalog.calledBy(words.get(0)).stream()
                        .allMatch(runner -> runner.usage().targets() == Usage.Targets.SCRIPT)) {
            return Optional.empty();
        }
        return of(command.starting(words, task.folder()))
                .filter(call -> call.runner() != null)
                .map(call -> new Call(
                        command,
                        call.runner(),
                        call.role(),
                        call.selection().and(List.of(task.packageFilter())),
                        call.narrowing(),
                        call.behaviour(),
                        call.task()));
    }

    private Call script(Command command) {
        Task task = new Task(
                List.of(command.program()),
                command.folder(),
                List.of(),
                false,
                command.arguments(),
                "script " + command.folder().resolve(command.words().get(0)));
        List<String> words = new ArrayList<>(command.words());
        words.set(0, PathText.fold(words.get(0)));
        boolean tests = SHELL_SCRIPT.matcher(command.program()).matches() && task.role() == Call.Role.TESTS;
        return new Call(
                command,
                null,
                tests ? Call.Role.TESTS : Call.Role.UNKNOWN,
                typed(command, words),
                "",
                Set.of(Usage.Purpose.SEVERAL),
                task);
    }

    private Selection typed(Command command, List<String> words) {
        return Selection.opaque(Command.line(words), command.folder()).and(surroundings(command));
    }

    /** The container, and the variables that can narrow whatever runner a task starts. */
    List<Filter> surroundings(Command command) {
        List<Filter> filters = new ArrayList<>(List.of(container(command)));
        filters.addAll(variables(command, name -> FILTER_VARIABLE.matcher(name).matches() || isRunnersVariable(name)));
        return filters;
    }

    /** The variables that a project's script may hand to its runner, in a way that no echo need show. */
    static List<Filter> customVariables(Command command) {
        return variables(command, FILTER_VARIABLE.asMatchPredicate());
    }

    private static List<Filter> variables(Command command, Predicate<String> narrows) {
        return new TreeMap<>(command.launch().environment())
                .entrySet().stream()
                        .filter(variable -> !variable.getValue().isBlank() && narrows.test(variable.getKey()))
                        .map(variable -> Filter.exact("with", variable.getKey() + "=" + variable.getValue()))
                        .toList();
    }

    public boolean isRunnersVariable(String name) {
        return catalog.runners().stream()
                .anyMatch(runner -> runner.usage().environment().contains(name));
    }

    static List<String> callOf(Runner runner, List<String> arguments) {
        return Stream.concat(runner.usage().called().get(0).stream(), arguments.stream())
                .toList();
    }

    private static Filter container(Command command) {
        String name = command.launch().container();
        return new Filter(Filter.Kind.CONTAINER, "container", name.isEmpty() ? List.of() : List.of(name));
    }

    /** An option that names a project's file leads to that file's folder. */
    private static Folder folder(Command command, Arguments arguments) {
        Folder folder = command.folder();
        for (String value : arguments.values(Usage.Purpose.FOLDER)) {
            folder = folder.enter(
                    value.matches(".*(pom\\.xml|Cargo\\.toml|/tsconfig\\.json)|tsconfig\\.json")
                            ? value + "/.."
                            : value);
        }
        return folder;
    }

    private static Set<Usage.Purpose> behaviour(Arguments arguments) {
        Set<Usage.Purpose> behaviour = EnumSet.noneOf(Usage.Purpose.class);
        Stream.of(Usage.Purpose.values()).filter(arguments::has).forEach(behaviour::add);
        if (HELP.stream()
                .anyMatch(help -> arguments.has(help) || arguments.passedOn().contains(help))) {
            behaviour.add(Usage.Purpose.RUNS_NOTHING);
        }
        return behaviour;
    }
}
