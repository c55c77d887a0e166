package dev.gatewright.adapters.reports.internal.runs;

import dev.gatewright.adapters.reports.internal.scope.GoCommands;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Plumbing;
import dev.gatewright.adapters.reports.internal.summaries.Console;
import dev.gatewright.adapters.reports.internal.summaries.Runner;
import dev.gatewright.adapters.reports.internal.summaries.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command line that holds test commands, and its output as it comes. Not thread-safe. */
public final class Execution {
    private static final Pattern MISSING = Pattern.compile(
            "command not found|: not found$|can't open file|No module named [\\w.]++$|No rule to make target|Missing script"
                    + "|no task \\S++ found|could not determine executable|is not recognized as|Failed to spawn"
                    + "|^\\S*(?:sh|env|timeout): .*No such file or directory|cd: .*(?:no such file|can't cd)");
    private static final Set<String> VIEWERS = Set.of("cat", "tail", "head", "grep", "egrep", "rg", "sed");
    private static final Set<Integer> CANNOT_START = Set.of(126, 127);
    private static final int LONGEST_COMPLAINT = 300;
    /** In longer output of an unknown runner, "not found" is more likely what a test printed. */
    private static final int MAX_LINES_OF_A_COMPLAINT = 20;

    private record Tests(int index, Selection selection, Plumbing plumbing) {}

    private final List<Tests> tests = new ArrayList<>();
    private final Map<Optional<Runner>, Console> consoles = new HashMap<>();
    private long lines;
    private View kept = View.WHOLE;
    private boolean saysFailed;
    private boolean missing;

    /** For those of the commands that run tests. */
    public Execution(List<Command> commands) {
        Map<String, Command> viewers = new HashMap<>();
        commands.forEach(command -> shown(command).forEach(file -> viewers.putIfAbsent(file, command)));
        for (Command command : commands) {
            Selection.by(command).ifPresent(selection -> add(selection, plumbing(command, viewers)));
        }
    }

    /** For a command line that is taken as one test command, whatever it is. */
    public Execution(Selection selection, Plumbing plumbing) {
        add(selection, plumbing);
    }

    /** The files that a command may print, or print part of. */
    public static List<String> shown(Command command) {
        return VIEWERS.contains(command.program())
                ? command.arguments().stream().map(command.folder()::resolve).toList()
                : List.of();
    }

    private static Plumbing plumbing(Command command, Map<String, Command> viewers) {
        String log = command.plumbing().log();
        Command viewer = log == null ? null : viewers.get(log);
        return viewer == null ? command.plumbing() : command.plumbing().shownBy(viewer);
    }

    private void add(Selection selection, Plumbing plumbing) {
        tests.add(new Tests(tests.size(), selection, plumbing));
        consoles.computeIfAbsent(Optional.ofNullable(selection.runner()), runner -> new Console(runner.orElse(null)));
    }

    /** What its test commands select, in the order written. */
    public List<Selection> selections() {
        return tests.stream().map(Tests::selection).toList();
    }

    /** Takes the next line of standard output or standard error. */
    public void read(String line) {
        lines++;
        saysFailed |= !line.startsWith(" ") && (line.contains(" failed") || line.contains("FAIL"));
        consoles.values().forEach(console -> console.read(line));
        if (!missing && line.length() < LONGEST_COMPLAINT && mayComplain(line)) {
            missing = MISSING.matcher(line.strip()).find();
        }
    }

    /** Spares most lines the pattern. */
    private static boolean mayComplain(String line) {
        return line.contains("no")
                || line.contains("No ")
                || line.contains("can't")
                || line.contains("Missing")
                || line.contains("spawn");
    }

    /** Notes that lines were dropped from the middle of the output. */
    public void cut() {
        kept = kept.and(View.END);
    }

    /** Notes that the end of the output is missing. */
    public void cutShort() {
        kept = View.SOME;
    }

    /** A run for each test command, given the exit code of the whole line if it is known. */
    public List<Run> finish(@Nullable Integer exitCode) {
        List<Run> runs = new ArrayList<>();
        Map<Optional<Runner>, SharedOutput> outputs = new HashMap<>();
        for (Tests one : tests) {
            Plumbing plumbing = one.plumbing();
            View view = plumbing.log() != null || plumbing.background()
                    ? View.SOME
                    : View.through(plumbing.filters(), lines).and(kept);
            Summary summary = outputs.computeIfAbsent(
                            Optional.ofNullable(one.selection().runner()), this::outputOf)
                    .partOf(one.index(), view == View.WHOLE);
            boolean started = !plumbing.conditional() || summary.state() != Summary.State.SILENT;
            boolean own =
                    exitCode != null && (exitCode == 0 ? plumbing.successShows() : plumbing.failureShows() && started);
            Integer code = own ? exitCode : null;
            Selection selection = one.selection().without(summary.unknownTargets());
            Run.Result result = selection.executes() ? result(selection, summary, view, code) : Run.Result.NOT_RUN;
            if (result == Run.Result.FAILED && view.compareTo(View.END) <= 0) {
                selection = GoCommands.asListed(
                        selection, List.copyOf(summary.packages().keySet()));
            }
            runs.add(new Run(selection, result, summary, code));
        }
        return runs;
    }

    private Run.Result result(Selection selection, Summary summary, View view, @Nullable Integer code) {
        Summary.State state = summary.state();
        boolean error = code != null && code != 0;
        boolean succeeded = code != null && code == 0;
        return switch (state) {
            case SILENT -> {
                if (succeeded) {
                    yield Run.Result.PASSED;
                }
                if ((missing && (selection.runner() != null || lines < MAX_LINES_OF_A_COMPLAINT))
                        || (code != null && CANNOT_START.contains(code))) {
                    yield Run.Result.NOT_RUN;
                }
                // A known runner would have reported a failed test, had its output been shown.
                boolean wouldShow = selection.runner() != null && view == View.WHOLE && lines > 0 && !saysFailed;
                yield !error ? Run.Result.UNKNOWN : wouldShow ? Run.Result.ABORTED : Run.Result.FAILED;
            }
            case UNFINISHED -> {
                if (error) {
                    yield view == View.WHOLE && !saysFailed ? Run.Result.ABORTED : Run.Result.FAILED;
                }
                // A runner that exits with 0 halfway was stopped by a test, and skipped the rest.
                yield succeeded && view != View.WHOLE ? Run.Result.PASSED : Run.Result.UNKNOWN;
            }
            case PASSED_SO_FAR ->
                error ? Run.Result.FAILED : succeeded || view != View.SOME ? Run.Result.PASSED : Run.Result.UNKNOWN;
            case PASSED -> error ? Run.Result.FAILED : Run.Result.PASSED;
            default -> Run.resultOf(state);
        };
    }

    private SharedOutput outputOf(Optional<Runner> runner) {
        Map<Integer, Selection> sharing = new LinkedHashMap<>();
        tests.stream()
                .filter(one -> one.selection().runner() == runner.orElse(null)
                        && one.selection().executes())
                .forEach(one -> sharing.put(one.index(), one.selection()));
        return new SharedOutput(runner.orElse(null), Objects.requireNonNull(consoles.get(runner)), sharing);
    }
}
