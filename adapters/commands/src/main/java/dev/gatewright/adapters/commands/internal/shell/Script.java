package dev.gatewright.adapters.commands.internal.shell;

import dev.gatewright.adapters.commands.Folder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Flattens a command line, through groups, shells and wrappers, into the commands that it starts. */
public final class Script {
    private static final int DEEPEST = 40;
    private static final Set<String> SHELLS = Set.of("sh", "bash", "zsh", "dash", "ksh");
    private static final Pattern COMMAND_OPTION = Pattern.compile("-[abd-z]*+c[a-z]*+");
    /** Commands that are taken to succeed, so that what follows their {@code &&} is taken to start. */
    private static final Set<String> PREPARATIONS = Set.of("cd", "pushd", "export", "set", "echo", "source", ".");

    /** What a line starts, in the order written, and how it prints its exit code, if it does. */
    public static final class Line {
        private final List<Command> commands = new ArrayList<>();
        private Optional<ExitEcho> echo = Optional.empty();

        public List<Command> commands() {
            return commands;
        }

        public Optional<ExitEcho> echo() {
            return echo;
        }
    }

    private final Line line;
    private final Wrappers wrappers;
    private final int depth;
    private Folder folder;
    private Folder previous;
    /** What every command of this script inherits. */
    private Launch launch;
    /** The wrapper that this script is the inside of, as it was written. */
    private @Nullable String wrapperCall;

    private Variables variables = new Variables();
    private boolean pipefail;
    private boolean stopsAtFailure;

    private Script(Line line, Folder folder, Launch launch, Wrappers wrappers, int depth) {
        this.launch = launch;
        this.line = line;
        this.folder = folder;
        this.previous = folder;
        this.wrappers = wrappers;
        this.depth = depth;
    }

    /** Never fails. */
    public static Line read(String commandLine, Folder folder, Launch launch, Wrappers wrappers) {
        Script script = new Script(new Line(), folder, launch, wrappers, 0);
        script.add(Syntax.parse(commandLine), Plumbing.DIRECT);
        return script.line;
    }

    /** What stands before the line's {@link ExitEcho} is read as if it ended the line, since the echo shows its code. */
    private void add(List<Syntax.Pipeline> pipelines, Plumbing outer) {
        int end = pipelines.size();
        if (outer.isDirect() && line.echo.isEmpty()) {
            line.echo = ExitEcho.ending(pipelines);
            end -= line.echo.map(ExitEcho::pipelines).orElse(0);
        }
        addChain(pipelines.subList(0, end), outer);
        addChain(pipelines.subList(end, pipelines.size()), outer);
    }

    private void addChain(List<Syntax.Pipeline> pipelines, Plumbing outer) {
        int lastBreak = -1;
        int lastOr = -1;
        for (int i = 0; i < pipelines.size() - 1; i++) {
            lastBreak = pipelines.get(i).joint() == Syntax.Joint.AND ? lastBreak : i;
            lastOr = pipelines.get(i).joint() == Syntax.Joint.OR ? i : lastOr;
        }
        boolean conditional = false;
        for (int i = 0; i < pipelines.size(); i++) {
            Syntax.Pipeline pipeline = pipelines.get(i);
            boolean background = pipeline.joint() == Syntax.Joint.BACKGROUND;
            boolean fallback = i > 0 && pipelines.get(i - 1).joint() == Syntax.Joint.OR;
            boolean decides = !background && !fallback && i > (stopsAtFailure ? lastOr : lastBreak);
            addPipeline(
                    pipeline.stages(),
                    new Plumbing(
                            outer.filters(),
                            outer.log(),
                            outer.errorsDropped(),
                            outer.successShows() && decides,
                            outer.failureShows() && !background && i == pipelines.size() - 1,
                            outer.conditional() || conditional || fallback,
                            outer.background() || background));
            List<String> first = pipeline.stages().get(0).words;
            boolean mayFail = first.isEmpty() || !PREPARATIONS.contains(first.get(0));
            conditional = (pipeline.joint() == Syntax.Joint.AND || stopsAtFailure) && (conditional || mayFail);
        }
    }

    private void addPipeline(List<Syntax.Stage> stages, Plumbing outer) {
        List<List<String>> all = new ArrayList<>();
        stages.forEach(stage -> all.add(stage.words));
        all.addAll(outer.filters());
        String lastOutput = stages.get(stages.size() - 1).output;
        for (int i = 0; i < stages.size(); i++) {
            boolean ownsExitCode = (pipefail || i == stages.size() - 1)
                    && !stages.get(0).keywords.contains("!");
            addStage(
                    stages.get(i),
                    new Plumbing(
                            all.subList(i + 1, all.size()),
                            lastOutput == null ? outer.log() : folder.resolve(variables.expand(lastOutput)),
                            outer.errorsDropped() || stages.get(i).errorsDropped,
                            outer.successShows() && ownsExitCode,
                            outer.failureShows() && ownsExitCode,
                            outer.conditional(),
                            outer.background()));
        }
    }

    private void addStage(Syntax.Stage stage, Plumbing plumbing) {
        if (stage.words.isEmpty() || !stage.group.isEmpty()) {
            Script inner = stage.subshell ? inside(folder, launch, wrappers) : this;
            inner.pipefail = pipefail;
            inner.variables = stage.subshell ? variables.copy() : variables;
            inner.add(stage.group, plumbing);
            return;
        }
        List<String> expanded = variables.words(stage);
        Launchers launched = new Launchers(expanded, folder, launch);
        List<String> words = launched.words;
        if (depth < DEEPEST && SHELLS.contains(Command.nameOf(words.get(0)))) {
            for (int i = 1; i < words.size() - 1; i++) {
                if (COMMAND_OPTION.matcher(words.get(i)).matches()) {
                    Script shell = inside(launched.folder, launched.launch, wrappers);
                    shell.setOptions(words.subList(1, i + 1));
                    shell.add(Syntax.parse(words.get(i + 1)), plumbing);
                    return;
                }
            }
            words = words.size() > 1 && !words.get(1).startsWith("-") ? words.subList(1, words.size()) : words;
        }
        String written = wrapperCall == null ? Command.prefix(folder) + variables.written(stage) : wrapperCall;
        Optional<Wrappers.Wrapper> wrapper = wrappers.find(words);
        if (wrapper.isPresent()) {
            Script body = inside(launched.folder, launched.launch, wrappers.without(wrapper.get()));
            body.wrapperCall = written;
            body.add(Syntax.parse(Wrappers.expand(wrapper.get(), words)), plumbing);
            return;
        }
        List<String> writes = stage.writes.stream()
                .map(variables::expand)
                .map(folder::resolve)
                .toList();
        line.commands.add(new Command(
                words, written, launched.launch, launched.folder, writes, stage.input.toString(), plumbing));
        follow(words);
        variables.follow(expanded, !plumbing.conditional() && stage.keywords.isEmpty());
    }

    private void follow(List<String> words) {
        String last = words.get(words.size() - 1);
        switch (words.get(0)) {
            case "set" -> setOptions(words);
            case "export" -> words.forEach(word -> launch = launch.assigning(word));
            case "unset" -> words.forEach(word -> launch = launch.assigning(word + "="));
            case "cd", "pushd", "popd" -> {
                boolean back = last.equals("-") || last.equals("popd");
                Folder next = back ? previous : folder.enter(words.size() == 1 ? "~" : last);
                previous = folder;
                folder = next;
            }
            default -> {}
        }
    }

    private void setOptions(List<String> options) {
        boolean on = options.stream().noneMatch(option -> option.startsWith("+"));
        pipefail = options.contains("pipefail") ? on : pipefail;
        stopsAtFailure =
                options.stream().anyMatch(option -> option.matches("[-+][a-df-z]*e[a-z]*")) ? on : stopsAtFailure;
    }

    private Script inside(Folder start, Launch inherited, Wrappers known) {
        Script inner = new Script(line, start, inherited, known, depth + 1);
        inner.wrapperCall = wrapperCall;
        return inner;
    }
}
