package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Session;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.text.Limits;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a transcript says was done, in terms that no host owns. Output is read as it comes and is not kept. */
final class History implements Events {
    private final EventLog log = new EventLog();
    private final Jobs jobs;
    private final Predicate<String> isCode;
    private final Checkouts checkouts;
    private final ShellEdits shellEdits = new ShellEdits();
    private final Set<String> calls = new HashSet<>();

    private String firstTime = "";
    private String session = "";
    private @Nullable String interruption;
    /** The agent's latest words, which end its turn unless it goes on. */
    private Event.@Nullable Turn lastWord;

    private boolean ended;

    History(Commands commands, Map<String, CommandRun.Kind> checks, Predicate<String> isCode, Checkouts checkouts) {
        this.jobs = new Jobs(commands, checks, log::add);
        this.isCode = isCode;
        this.checkouts = checkouts;
    }

    @Override
    public void nextFile(String name) {
        log.nextFile(name);
        checkouts.movedTo("");
    }

    @Override
    public void nextRecord(String where, String when) {
        log.nextRecord(where, when);
        firstTime = firstTime.isEmpty() ? when : firstTime;
    }

    @Override
    public String place() {
        return log.place();
    }

    @Override
    public void identify(String id, String folder) {
        session = session.isEmpty() ? id : session;
        checkouts.beganIn(folder);
    }

    @Override
    public boolean isNew(String call) {
        return call.isEmpty() || calls.add(call);
    }

    @Override
    public void prompted(String text) {
        begin(Moment.Turn.Kind.PROMPT);
    }

    @Override
    public void sentBack() {
        begin(Moment.Turn.Kind.SENT_BACK);
    }

    @Override
    public void notified() {
        begin(Moment.Turn.Kind.WAKING);
    }

    @Override
    public void compacted() {
        begin(Moment.Turn.Kind.WAKING);
    }

    private void begin(Moment.Turn.Kind kind) {
        lastWord = null;
        ended = false;
        log.add(new Event.Turn(kind, ""));
    }

    @Override
    public void said(String text) {
        takeBackLastWord();
        lastWord = new Event.Turn(Moment.Turn.Kind.END, text);
        log.add(lastWord);
    }

    @Override
    public void turnEnded() {
        if (lastWord == null) {
            said("");
        }
        ended = true;
    }

    @Override
    public void calling() {
        goOn();
    }

    @Override
    public void stoppedByPerson() {
        goOn();
    }

    @Override
    public void interrupted(boolean cutShort) {
        interruption = cutShort ? log.place() : null;
        if (cutShort) {
            goOn();
        }
    }

    /** What was last said did not end the turn, unless the host has recorded that it did. */
    private void goOn() {
        if (!ended) {
            takeBackLastWord();
        }
        lastWord = null;
        ended = false;
    }

    private void takeBackLastWord() {
        if (lastWord != null) {
            log.remove(lastWord);
        }
    }

    @Override
    public void movedTo(String folder) {
        checkouts.movedTo(folder);
    }

    @Override
    public void edited(FileEdit edit) {
        if (!edit.path().isEmpty()) {
            Folder folder = checkouts.enter(edit.folder());
            Checkouts.Located file = checkouts.locate(folder, folder.resolve(edit.path()));
            log.add(new Event.Edited(
                    file.checkout(),
                    new Event.Edit(edit.kind(), file.path()),
                    Moment.Edit.Author.TOOL,
                    edit.hunks(),
                    edit.original()));
        }
    }

    @Override
    public void ran(ShellCall call, Output output) {
        Instant start = log.timeOf(call.startedAt());
        addCommands(jobs.ran(parse(call), output, log.orCount(start), log.orCount(log.time())), start);
    }

    @Override
    public void started(String task, ShellCall call, String outputFile) {
        Instant start = log.timeOf(call.startedAt());
        String file = outputFile.isEmpty() ? "" : checkouts.workspace().resolve(outputFile);
        addCommands(jobs.started(task, parse(call), file, log.orCount(start)), start);
    }

    @Override
    public void heard(String task, Output output, boolean over) {
        jobs.heard(task, output, over, log.orCount(log.time()));
    }

    @Override
    public boolean isLog(String path) {
        return jobs.isLog(checkouts.workspace().resolve(path));
    }

    /** A line that works in a worktree is read from that worktree's top, so that its scope is as it would be anywhere. */
    private CommandLine parse(ShellCall call) {
        Folder folder = checkouts.enter(call.folder());
        CommandLine line = jobs.parse(call.line(), folder);
        line.commands().forEach(checkouts::notice);
        String checkout = line.commands().isEmpty()
                ? ""
                : checkoutOf(line.commands().get(line.commands().size() - 1));
        return checkout.isEmpty() ? line : jobs.parse(call.line(), checkouts.from(checkout, folder));
    }

    /** Where it runs, or else the worktree that an argument names, as in {@code make -C DIR}. */
    private String checkoutOf(ShellCommand command) {
        Folder folder = command.folder();
        Stream<String> named = command.arguments().stream()
                .filter(word -> word.indexOf('/') >= 0 && !command.arguments().contains("worktree"))
                .map(folder::resolve);
        return Stream.concat(Stream.of(folder.path()), named)
                .map(path -> checkouts.locate(folder, path).checkout())
                .filter(checkout -> !checkout.isEmpty())
                .findFirst()
                .orElse("");
    }

    private void addCommands(Job job, Instant start) {
        List<ShellCommand> commands = job.line().commands();
        for (int position = 0; position < commands.size(); position++) {
            ShellCommand command = commands.get(position);
            log.add(new Event.Given(job, position, checkoutOf(command), command), start);
            if (!job.first().runs().containsKey(position)) {
                Moment.Edit.Author by = ShellEdits.authorOf(command);
                for (Event.Edit edit : shellEdits.of(command)) {
                    Checkouts.Located file = edit.path().equals(".")
                            ? new Checkouts.Located(checkoutOf(command), ".")
                            : checkouts.locate(command.folder(), edit.path());
                    Event.Edit located = new Event.Edit(edit.kind(), file.path());
                    log.add(new Event.Edited(file.checkout(), located, by, List.of(), null), start);
                }
            }
        }
        Limits.FACTS.check(jobs.checks(), log.place());
    }

    Transcript transcript() {
        CodeFiles codeFiles = new CodeFiles(isCode, checkouts.start().isEmpty());
        return new Transcript(log.inOrder(), codeFiles, checkouts.start(), ending(), log.place());
    }

    /** Only an interrupted session is declared: any other would owe a result to the pinning gate. */
    private List<Fact> ending() {
        if (interruption == null) {
            return List.of();
        }
        String id = session.isEmpty() ? "agent" : session;
        return List.of(
                Session.builder()
                        .session(id)
                        .launchedAt(EventLog.instant(firstTime))
                        .source(interruption)
                        .build(),
                SessionEnd.builder()
                        .session(id)
                        .outcome(Ending.INTERRUPTED)
                        .source(interruption)
                        .build());
    }
}
