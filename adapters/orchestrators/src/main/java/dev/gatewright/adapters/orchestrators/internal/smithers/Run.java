package dev.gatewright.adapters.orchestrators.internal.smithers;

import static java.util.Comparator.comparing;

import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Lifecycle;
import dev.gatewright.facts.WorkflowEvent;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The events of one run, gathered from any number of inputs in either encoding. */
final class Run {
    /** Where {@code smithers events} stops without a word, unless it is given a limit. */
    private static final int DEFAULT_LIMIT = 1000;

    private record Entry(long number, Event event, String place) {}

    private final String id;
    private final Map<Long, Entry> exported = new TreeMap<>();
    private final Set<Long> exportedNumbers = new HashSet<>();
    private final Map<Event, Entry> logged = new LinkedHashMap<>();
    private Instant start = Instant.MAX;
    private Instant end = Instant.MIN;
    private String lastPlace = "";

    Run(String id) {
        this.id = id;
    }

    void add(Node record) {
        Instant at = Instant.ofEpochMilli(record.get("timestampMs").whole());
        start = at.isBefore(start) ? at : start;
        end = at.isAfter(end) ? at : end;
        lastPlace = record.place();
        boolean enveloped = record.has("seq") && record.has("payload");
        Node fields = enveloped ? record.get("payload") : record;
        Optional<Event> event = EventType.of(record.get("type").text(), fields).map(type -> Event.of(type, fields, at));
        if (enveloped) {
            long seq = record.get("seq").whole();
            exportedNumbers.add(seq);
            event.ifPresent(known -> addExported(new Entry(seq, known, record.place())));
        } else {
            event.ifPresent(known -> logged.putIfAbsent(known, new Entry(logged.size(), known, record.place())));
        }
        Limits.FACTS.check((long) exported.size() + logged.size(), record.place());
    }

    Instant end() {
        return end;
    }

    boolean overlaps(Run other) {
        return start.isBefore(other.end) && other.start.isBefore(end);
    }

    /**
     * The events, each task's state, and the run's own where no task shows it.
     *
     * @param overlapped whether another run went on at the same time, so that its tasks are no retry of this one's
     */
    List<Fact> facts(boolean overlapped) {
        List<Fact> facts = new ArrayList<>();
        Map<String, Entry> lastOfTask = new LinkedHashMap<>();
        Standing standing = Standing.RUNNING;
        String standingPlace = lastPlace;
        boolean started = false;
        for (Entry entry : entries()) {
            EventType type = entry.event.type();
            Lifecycle lifecycle = type.lifecycle();
            if (lifecycle != null) {
                facts.add(workflowEvent(entry, lifecycle));
            }
            if (type.ofRun()) {
                started |= lifecycle == Lifecycle.CONTROLLER_STARTED;
                standing = type.standing();
                standingPlace = entry.place;
            } else {
                lastOfTask.put(entry.event.task(), entry);
            }
        }
        refuseIfPartial(standing, started, !lastOfTask.isEmpty());
        boolean shown = false;
        for (Entry last : lastOfTask.values()) {
            EventType type = last.event.type();
            facts.add(type.standing().ofTask(last.event.task(), last.place).build());
            shown |= type.shows(standing);
        }
        if (!standing.equals(EventType.FINISHED) && (overlapped || !shown)) {
            facts.add(standing.ofRun(id, standingPlace));
        }
        return facts;
    }

    private void addExported(Entry entry) {
        Entry earlier = exported.putIfAbsent(entry.number, entry);
        if (earlier != null && !earlier.event.equals(entry.event)) {
            throw new InputException(
                    entry.place,
                    "event " + entry.number + " of run " + Spelling.quote(id) + " differs from that at "
                            + earlier.place,
                    "export the run again");
        }
    }

    /** The log file has no {@code seq}, so where it adds to an export, only the times can order the two. */
    private List<Entry> entries() {
        if (exported.isEmpty()) {
            return List.copyOf(logged.values());
        }
        Map<Event, Entry> onlyLogged = new LinkedHashMap<>(logged);
        exported.values().forEach(entry -> onlyLogged.remove(entry.event));
        List<Entry> entries = new ArrayList<>(exported.values());
        if (!onlyLogged.isEmpty()) {
            entries.addAll(onlyLogged.values());
            entries.sort(comparing(entry -> entry.event.at()));
            for (int i = 0; i < entries.size(); i++) {
                entries.set(i, new Entry(i, entries.get(i).event, entries.get(i).place));
            }
        }
        return entries;
    }

    private void refuseIfPartial(Standing standing, boolean started, boolean hasTasks) {
        String run = "run " + Spelling.quote(id);
        String fix = "give all its events: `smithers events <run> --json --limit 100000`";
        if (standing.equals(Standing.RUNNING) && exportedNumbers.size() == DEFAULT_LIMIT && logged.isEmpty()) {
            String problem = run + " stops at " + DEFAULT_LIMIT + " events, where `smithers events` cuts its output";
            throw new InputException(lastPlace, problem, fix);
        }
        if (standing.equals(EventType.FINISHED) && !(started && hasTasks)) {
            String lack = started ? "no event of a task" : "no `RunStarted`";
            throw new InputException(lastPlace, run + " finishes, but has " + lack, fix);
        }
    }

    private Fact workflowEvent(Entry entry, Lifecycle lifecycle) {
        return WorkflowEvent.builder()
                .run(id)
                .eventNo(entry.number)
                .event(lifecycle)
                .task(entry.event.task())
                .attempt(entry.event.attempt())
                .at(entry.event.at())
                .source(entry.place)
                .build();
    }
}
