package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandLine;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a transcript says was done, in terms that no host owns. Output is read as it comes and is not kept. */
final class History implements Events {
    private record Timed(String time, Event event) {}

    private final Jobs jobs;
    private final CodeFiles codeFiles;
    private final ShellEdits shellEdits = new ShellEdits();
    private final List<Timed> events = new ArrayList<>();
    private final Set<String> calls = new HashSet<>();

    private Folder workspace = Folder.top("");
    private int files;
    private long records;
    private String place = "";
    private String time = "";
    private String firstTime = "";
    private String session = "";
    private @Nullable String interruption;

    History(Commands commands, Predicate<String> isCode) {
        this.jobs = new Jobs(commands);
        this.codeFiles = new CodeFiles(isCode);
    }

    @Override
    public void nextFile(String name) {
        files++;
        place = name + ":1";
    }

    @Override
    public void nextRecord(String where, String when) {
        place = where;
        records++;
        time = when.isEmpty() ? time : when;
        firstTime = firstTime.isEmpty() ? when : firstTime;
    }

    @Override
    public String place() {
        return place;
    }

    @Override
    public void identify(String id, String folder) {
        session = session.isEmpty() ? id : session;
        workspace = workspace.workspace().isEmpty() ? Folder.top(folder) : workspace;
    }

    @Override
    public boolean isNew(String call) {
        return call.isEmpty() || calls.add(call);
    }

    @Override
    public void prompted(String text) {
        add(new Event.Turn());
        jobs.turnStarts();
    }

    @Override
    public void sentBack() {}

    @Override
    public void notified() {}

    @Override
    public void compacted() {}

    @Override
    public void said(String text) {}

    @Override
    public void calling() {}

    @Override
    public void movedTo(String folder) {}

    @Override
    public void turnEnded() {}

    @Override
    public void stoppedByPerson() {}

    @Override
    public void interrupted(boolean cutShort) {
        interruption = cutShort ? place : null;
    }

    @Override
    public void edited(FileEdit edit) {
        add(new Event.Action());
        String resolved = workspace.enter(edit.folder()).resolve(edit.path());
        // With no workspace to tell by, a project in a temporary folder is still the project.
        if (!edit.path().isEmpty()
                && codeFiles.include(resolved, workspace.workspace().isEmpty())) {
            add(new Event.Edit(edit.kind(), resolved));
        }
    }

    @Override
    public void ran(ShellCall call, Output output) {
        CommandLine line = jobs.parse(call.line(), workspace.enter(call.folder()));
        addCommands(line, jobs.ran(line, output, now()));
    }

    @Override
    public void started(String task, ShellCall call, String outputFile) {
        CommandLine line = jobs.parse(call.line(), workspace.enter(call.folder()));
        addCommands(line, jobs.started(task, line, outputFile.isEmpty() ? "" : workspace.resolve(outputFile), now()));
    }

    @Override
    public void heard(String task, Output output, boolean over) {
        jobs.heard(task, output, over, now());
    }

    @Override
    public boolean isLog(String path) {
        return jobs.isLog(workspace.resolve(path));
    }

    private void addCommands(CommandLine line, Optional<Job> job) {
        add(new Event.Action());
        List<ShellCommand> commands = line.commands();
        for (int position = 0; position < commands.size(); position++) {
            if (job.isPresent()) {
                add(new Event.Given(job.get(), position, place));
            }
            if (job.isEmpty() || job.get().runAt(position).isEmpty()) {
                shellEdits.of(commands.get(position)).stream()
                        .filter(edit -> codeFiles.include(edit.path(), false))
                        .forEach(this::add);
            }
        }
        Limits.FACTS.check(jobs.count(), place);
    }

    /** Where a host records no time, the records are counted from the epoch, which keeps their order. */
    private Supplier<Instant> now() {
        String recorded = time;
        long count = records;
        return () -> recorded.isEmpty() ? Instant.EPOCH.plusMillis(count) : instant(recorded);
    }

    Transcript transcript() {
        if (files > 1) {
            Map<String, Instant> instants = new HashMap<>();
            events.sort(Comparator.comparing(timed -> instants.computeIfAbsent(timed.time(), History::instant)));
        }
        Timeline timeline = new Timeline(events.stream().map(Timed::event).toList());
        List<Fact> facts = new ArrayList<>(RunFacts.of(timeline.runs()));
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
        if (jobs.anyRunning()) {
            traits.add(Transcript.Trait.BACKGROUND_WORK);
        }
        if (jobs.testsRunning()) {
            traits.add(Transcript.Trait.BACKGROUND_TESTS);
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
