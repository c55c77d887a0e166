package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.outcome.Execution;
import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.adapters.commands.internal.runners.Usage;
import dev.gatewright.adapters.commands.internal.selection.Bystanders;
import dev.gatewright.adapters.commands.internal.selection.Call;
import dev.gatewright.adapters.commands.internal.selection.Calls;
import dev.gatewright.adapters.commands.internal.selection.Reaches;
import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.adapters.commands.internal.shell.ExitEcho;
import dev.gatewright.adapters.commands.internal.shell.Launch;
import dev.gatewright.adapters.commands.internal.shell.Plumbing;
import dev.gatewright.adapters.commands.internal.shell.Script;
import dev.gatewright.errors.InputException;
import dev.gatewright.text.PathText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command line that has been read. Immutable. */
public final class CommandLine {
    /** Commands that pass output on and succeed whatever it says. */
    private static final Set<String> MASKS = Set.of("tail", "head", "tee", "cat", "grep", "true", "echo");

    /** One output is dealt out among them, so each is compared with all the others. */
    private static final int MAX_CHECKS = 200;

    private record Typed(String text, Folder folder, Optional<ExitEcho> echo) {}

    private final Catalog catalog;
    private final Typed typed;
    private final List<Command> commands;
    private final List<Call> calls;
    private final Execution.Offer offer;

    private CommandLine(Catalog catalog, Typed typed, List<Command> commands, List<Call> calls, Execution.Offer offer) {
        this.catalog = catalog;
        this.typed = typed;
        this.commands = commands;
        this.calls = calls;
        this.offer = offer;
    }

    static CommandLine of(Catalog catalog, String text, Folder folder, Script.Line read) {
        List<Command> commands = read.commands();
        Calls reader = new Calls(catalog);
        List<Call> calls = commands.stream()
                .flatMap(command -> reader.of(command).stream())
                .filter(call -> !call.does(Usage.Purpose.RUNS_NOTHING))
                .map(CommandLine::asLabelled)
                .toList();
        return new CommandLine(catalog, new Typed(text, folder, read.echo()), commands, calls, Execution.Offer.NONE);
    }

    /** What {@code gatewright run} starts is a check, whatever its name. */
    private static Call asLabelled(Call call) {
        Map<String, String> labels = call.command().launch().labels();
        if (labels.isEmpty() || call.role() != Call.Role.UNKNOWN) {
            return call;
        }
        return call.as(labels.getOrDefault("--as", "").equalsIgnoreCase("build") ? Call.Role.BUILD : Call.Role.TESTS);
    }

    /** The line as it was given. */
    public String text() {
        return typed.text();
    }

    /** Each program that it starts, in the order written. */
    public List<ShellCommand> commands() {
        return List.copyOf(commands);
    }

    /** Whether it calls a known test runner, or a task such as {@code npm test}. */
    public boolean namesTests() {
        return calls.stream().anyMatch(call -> call.role() == Call.Role.TESTS);
    }

    /** Whether it calls a known compiler or linter, or a task such as {@code npm run lint}. */
    public boolean namesBuild() {
        return calls.stream().anyMatch(call -> call.role() == Call.Role.BUILD);
    }

    /** Whether its output is worth reading: false if it only looks at files, moves them or the like. */
    public boolean mayRunChecks() {
        return !calls.isEmpty();
    }

    /** The files that the output of its possible checks goes to, as {@link Folder#resolve} gives them. */
    public List<String> logs() {
        return calls.stream()
                .flatMap(call -> Stream.ofNullable(call.command().plumbing().log()))
                .toList();
    }

    /** The files that it may print, or print part of. */
    public List<String> shownFiles() {
        return commands.stream()
                .flatMap(command -> Bystanders.filesShownBy(command).stream())
                .toList();
    }

    /** This line, for output that a later line shows of its log. */
    public CommandLine shownBy(CommandLine viewer) {
        return new CommandLine(
                catalog,
                new Typed(text(), typed.folder(), typed.echo().map(printed -> ExitEcho.UNSEEN)),
                Stream.concat(commands.stream(), viewer.commands.stream()).toList(),
                calls,
                offer);
    }

    /**
     * This line as someone offers it for a check, as to {@code gatewright run}. It then gives at least one run, and an
     * exit code that none of its checks accounts for fails the last.
     *
     * @param kind what it is, or null to tell that from its words and output
     */
    public CommandLine declared(CommandRun.@Nullable Kind kind) {
        if (kind == CommandRun.Kind.BUILD && (namesTests() || !namesBuild())) {
            return declaredAsOne(kind);
        }
        List<Call> offered = namesTests() || kind == CommandRun.Kind.BUILD || isOnlyBuild()
                ? calls
                : List.of(asOneCall(Call.Role.TESTS));
        return new CommandLine(
                catalog,
                typed,
                commands,
                offered,
                kind == CommandRun.Kind.BUILD ? Execution.Offer.CHECK_AS_CALLED : Execution.Offer.CHECK);
    }

    /** The same, as exactly one run. A line with several checks has one opaque scope entry, and a known linter stays a build. */
    public CommandLine declaredAsOne(CommandRun.Kind kind) {
        Call.Role role = kind == CommandRun.Kind.BUILD || isOnlyBuild() ? Call.Role.BUILD : Call.Role.TESTS;
        return new CommandLine(catalog, typed, commands, List.of(asOneCall(role)), Execution.Offer.CHECK_AS_CALLED);
    }

    /**
     * This line, in which a project's check counts as one even if it calls no known tool. Launchers, pipes and the way to
     * its folder may differ, and a check of one command may stand among others.
     */
    public CommandLine recognising(CommandLine check, CommandRun.Kind kind) {
        boolean isBuild = kind == CommandRun.Kind.BUILD;
        if (repeats(check)) {
            // The check's own way to its folder, so that a line that is one run has the check's scope.
            int last = inTheirFolders(check.commands).size() - 1;
            List<Command> alike = Stream.concat(
                            check.commands.stream().limit(check.commands.size() - 1L),
                            inTheirFolders(commands).stream().skip(last))
                    .toList();
            CommandLine offered =
                    new CommandLine(catalog, check.typed, alike, calls, offer).declared(isBuild ? kind : null);
            return new CommandLine(catalog, typed, commands, offered.calls, offered.offer);
        }
        List<Command> wanted = inTheirFolders(check.commands);
        if (wanted.size() != 1) {
            return this;
        }
        List<Call> known = calls.stream()
                .map(call -> call.role() == Call.Role.UNKNOWN && call.command().repeats(wanted.get(0))
                        ? call.as(isBuild ? Call.Role.BUILD : Call.Role.TESTS)
                        : call)
                .toList();
        return new CommandLine(catalog, typed, commands, known, offer);
    }

    /** {@code a; b} does not repeat {@code a && b}, since it hides a failure of the first. */
    private boolean repeats(CommandLine check) {
        List<Command> own = inTheirFolders(commands);
        List<Command> wanted = inTheirFolders(check.commands);
        int last = wanted.size() - 1;
        return last >= 0
                && last < own.size()
                && own.stream().skip(last + 1L).allMatch(command -> MASKS.contains(command.program()))
                && IntStream.rangeClosed(0, last)
                        .allMatch(index -> own.get(index).repeats(wanted.get(index))
                                && wanted.get(index).repeats(own.get(index))
                                && (index == last
                                        || own.get(index).plumbing().successShows()
                                                == wanted.get(index).plumbing().successShows()));
    }

    private static List<Command> inTheirFolders(List<Command> commands) {
        return commands.stream().filter(command -> !command.changesFolder()).toList();
    }

    /** A test runner that is told to skip its tests may still compile, but was not offered for that. */
    private boolean isOnlyBuild() {
        return namesBuild() && !namesTests() && idleTests().isEmpty();
    }

    private Optional<Call> idleTests() {
        return commands.stream()
                .flatMap(command -> new Calls(catalog).idleTests(command).stream())
                .findFirst();
    }

    private Call asOneCall(Call.Role role) {
        Optional<Call> idle = role == Call.Role.TESTS && !namesTests() ? idleTests() : Optional.empty();
        if (idle.isPresent()) {
            return idle.get();
        }
        Calls reader = new Calls(catalog);
        List<Call> all = commands.stream()
                .flatMap(command -> reader.of(command).stream())
                .toList();
        List<Call> named =
                all.stream().filter(call -> call.role() != Call.Role.UNKNOWN).toList();
        List<Call> tasks = all.stream().filter(call -> call.runner() != null).toList();
        List<Call> candidates = !named.isEmpty() ? named : tasks.isEmpty() ? all : tasks;
        Call only = candidates.size() == 1 ? candidates.get(0) : null;
        return only != null && (only.role() == role || only.startsOthers())
                ? only.as(role)
                : reader.opaque(asOneCommand(), spelling(), role);
    }

    /**
     * Starts to read its output.
     *
     * @throws InputException if it starts more than 200 checks
     */
    public CommandOutput watch() {
        List<Call> read = calls.size() <= MAX_CHECKS
                ? calls
                : calls.stream()
                        .filter(call -> call.role() != Call.Role.UNKNOWN)
                        .toList();
        if (read.size() > MAX_CHECKS) {
            throw new InputException(
                    "", "one command line starts more than " + MAX_CHECKS + " checks", "give them as several commands");
        }
        return new CommandOutput(new Execution(catalog, commands, read), commands, offer, typed.echo());
    }

    List<Call> calls() {
        return calls;
    }

    Reaches reaches() {
        return new Reaches(new Calls(catalog));
    }

    /** Without the shell and the pipes around it, so that a rerun without {@code | tail} has the same scope. */
    private String spelling() {
        List<String> parts = new ArrayList<>();
        for (Command command : unmasked()) {
            List<String> words = new ArrayList<>();
            new TreeMap<>(command.launch().environment()).forEach((name, value) -> words.add(name + "=" + value));
            words.add(PathText.fold(command.words().get(0)));
            words.addAll(command.arguments());
            parts.add(Command.line(words));
        }
        return parts.isEmpty() ? text() : String.join("; ", parts);
    }

    private Command asOneCommand() {
        List<Command> own = unmasked();
        Plumbing last =
                own.isEmpty() ? Plumbing.DIRECT : own.get(own.size() - 1).plumbing();
        Plumbing plumbing = new Plumbing(
                last.filters(),
                last.log(),
                last.errorsDropped(),
                last.successShows() || own.size() == commands.size(),
                true,
                false,
                false);
        return new Command(
                List.of(text()),
                Command.prefix(typed.folder()) + text(),
                Launch.PLAIN,
                typed.folder(),
                List.of(),
                "",
                plumbing);
    }

    private List<Command> unmasked() {
        int end = commands.size();
        while (end > 1 && MASKS.contains(commands.get(end - 1).program())) {
            end--;
        }
        return commands.subList(0, end);
    }
}
