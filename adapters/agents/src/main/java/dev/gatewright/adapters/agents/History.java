package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.reports.internal.runs.Execution;
import dev.gatewright.adapters.reports.internal.scope.Selection;
import dev.gatewright.adapters.reports.internal.shell.Command;
import dev.gatewright.adapters.reports.internal.shell.Folder;
import dev.gatewright.adapters.reports.internal.shell.Script;
import dev.gatewright.adapters.reports.internal.shell.Wrappers;
import dev.gatewright.facts.Ending;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Session;
import dev.gatewright.facts.SessionEnd;
import dev.gatewright.facts.Workspace;
import dev.gatewright.text.Limits;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a transcript says was done, in terms that no host owns. Output is read as it comes and is not kept. */
final class History {
    private record Timed(String time, Event event) {}

    /** A command line, and which of its commands run tests. */
    private record Line(List<Command> commands, BitSet tests) {}

    private final Wrappers wrappers;
    private final CodeFiles codeFiles;
    private final ShellEdits shellEdits = new ShellEdits();
    private final List<Timed> events = new ArrayList<>();
    private final Set<String> calls = new HashSet<>();
    private final Map<String, Job> logs = new HashMap<>();
    private final Map<String, Optional<Job>> background = new HashMap<>();
    private final Set<String> running = new HashSet<>();
    /** An agent gives the same few test commands again and again. */
    private final Map<List<Object>, Line> testLines = new HashMap<>();

    private Folder workspace = Folder.top("");
    private int files;
    private int testCommands;
    private String place = "";
    private String time = "";
    private String firstTime = "";
    private String session = "";
    private @Nullable String interruption;

    History(Wrappers wrappers, Predicate<String> isCode) {
        this.wrappers = wrappers;
        this.codeFiles = new CodeFiles(isCode);
    }

    void nextFile(String name) {
        files++;
        place = name + ":1";
    }

    /** Says where and when what follows was recorded. The time may be empty. */
    void nextRecord(String where, String when) {
        place = where;
        time = when.isEmpty() ? time : when;
        firstTime = firstTime.isEmpty() ? when : firstTime;
    }

    /** Where the present record is. */
    String place() {
        return place;
    }

    /** Names the session and its workspace. The first of each that is not empty counts. */
    void identify(String id, String folder) {
        session = session.isEmpty() ? id : session;
        workspace = workspace.workspace().isEmpty() ? Folder.top(folder) : workspace;
    }

    /** False for a call whose id has been seen, since files can overlap. */
    boolean isNew(String call) {
        return call.isEmpty() || calls.add(call);
    }

    void turnStarts() {
        add(new Event.Turn());
    }

    /** Says whether the latest news of the session is that it was cut short. */
    void interrupted(boolean cutShort) {
        interruption = cutShort ? place : null;
    }

    /** An edit tool changed a file. */
    void edited(Event.Edit.Kind kind, String path, String folder) {
        add(new Event.Action());
        String resolved = workspace.enter(folder).resolve(path);
        // With no workspace to tell by, a project in a temporary folder is still the project.
        if (!path.isEmpty() && codeFiles.include(resolved, workspace.workspace().isEmpty())) {
            add(new Event.Edit(kind, resolved));
        }
    }

    /** A command line was run in a folder, which is empty for the workspace. */
    Optional<Job> ran(String commandLine, String folder, Output output) {
        Line line = parse(commandLine, workspace.enter(folder));
        List<Command> commands = line.commands();
        add(new Event.Action());
        Job job = null;
        int position = 0;
        for (int index = 0; index < commands.size(); index++) {
            Command command = commands.get(index);
            if (line.tests().get(index)) {
                job = job == null ? new Job(commands, output) : job;
                Limits.FACTS.check(++testCommands, place);
                add(new Event.Tests(job, position++, command.written(), place));
                String log = command.plumbing().log();
                if (log != null) {
                    logs.put(log, job);
                }
            } else {
                shellEdits.of(command).stream()
                        .filter(edit -> codeFiles.include(edit.path(), false))
                        .forEach(this::add);
            }
        }
        if (job == null) {
            commands.forEach(command -> readLogs(command, output.text()));
        }
        return Optional.ofNullable(job);
    }

    /** A command line went to the background, as a task whose output goes to a file if one is named. */
    void started(String task, String commandLine, String folder, String outputFile) {
        Optional<Job> job = ran(commandLine, folder, Output.NONE);
        background.put(task, job);
        running.add(task);
        if (!outputFile.isEmpty()) {
            job.ifPresent(tests -> logs.put(workspace.resolve(outputFile), tests));
        }
    }

    /** News of a background task. */
    void heard(String task, Output output, boolean over) {
        if (over) {
            running.remove(task);
        }
        background.getOrDefault(task, Optional.empty()).ifPresent(job -> job.learn(output));
    }

    /** Whether a test command's output went to this file. */
    boolean isLog(String path) {
        return logs.containsKey(workspace.resolve(path));
    }

    private Line parse(String commandLine, Folder folder) {
        Line known = testLines.get(List.of(commandLine, folder));
        if (known != null) {
            return known;
        }
        List<Command> commands = Script.read(commandLine, folder, wrappers);
        Line line = new Line(commands, new BitSet());
        for (int index = 0; index < commands.size(); index++) {
            line.tests().set(index, Selection.by(commands.get(index)).isPresent());
        }
        if (!line.tests().isEmpty()) {
            testLines.put(List.of(commandLine, folder), line);
        }
        return line;
    }

    private void readLogs(Command viewer, String shown) {
        for (String log : Execution.shown(viewer)) {
            Job job = logs.get(log);
            if (job != null) {
                job.learn(viewer, shown);
            }
        }
    }

    Transcript transcript() {
        if (files > 1) {
            Map<String, Instant> instants = new HashMap<>();
            events.sort(Comparator.comparing(timed -> instants.computeIfAbsent(timed.time(), History::instant)));
        }
        Timeline timeline = new Timeline(events.stream().map(Timed::event).toList());
        List<Fact> facts = new ArrayList<>(SuiteRuns.of(timeline.tests()));
        // Only an interrupted session is declared: any other would owe a result to the pinning gate.
        if (interruption != null) {
            String id = session.isEmpty() ? "agent" : session;
            facts.add(Session.builder()
                    .session(id)
                    .launchedAt(instant(firstTime))
                    .source(interruption)
                    .build());
            facts.add(SessionEnd.builder()
                    .session(id)
                    .outcome(Ending.INTERRUPTED)
                    .source(interruption)
                    .build());
        }
        String edited = timeline.lastEdit();
        facts.add(Workspace.builder()
                .revision(timeline.revision())
                .meta(edited.isEmpty() ? null : Map.of("last_edit", edited))
                .source(place)
                .build());
        Set<Transcript.Trait> traits = new HashSet<>(timeline.lastTurn());
        if (timeline.endsTested()) {
            traits.add(Transcript.Trait.TESTED_SINCE_EDIT);
        }
        for (String task : running) {
            traits.add(Transcript.Trait.BACKGROUND_WORK);
            background
                    .getOrDefault(task, Optional.empty())
                    .ifPresent(job -> traits.add(Transcript.Trait.BACKGROUND_TESTS));
        }
        return new Transcript(facts, traits);
    }

    private void add(Event event) {
        events.add(new Timed(time, event));
    }

    /** The epoch where a host records no time. */
    private static Instant instant(String text) {
        try {
            return text.isEmpty() ? Instant.EPOCH : OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException unknown) {
            return Instant.EPOCH;
        }
    }
}
