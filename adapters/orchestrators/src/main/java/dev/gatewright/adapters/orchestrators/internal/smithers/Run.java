package dev.gatewright.adapters.orchestrators.internal.smithers;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import dev.gatewright.adapters.orchestrators.internal.Standing;
import dev.gatewright.adapters.orchestrators.internal.ultrafuzz.TaskIds;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Lifecycle;
import dev.gatewright.facts.TaskState;
import dev.gatewright.facts.WorkflowEvent;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** The events of one run, gathered from any number of inputs in either encoding. */
final class Run {
    /** Where {@code smithers events} stops without a word, unless it is given a limit. */
    private static final int DEFAULT_LIMIT = 1000;

    private static final Comparator<Entry> FIRST_UNFINISHED = comparing(Run::isFinished)
            .thenComparing(entry -> !entry.event.task().startsWith("prepare:"))
            .thenComparing(entry -> isWrapper(entry.event.task()));

    private record Entry(long number, Event event, String cause, String place) {}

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
            event.ifPresent(known -> addExported(new Entry(seq, known, Event.cause(fields), record.place())));
        } else {
            event.ifPresent(known ->
                    logged.putIfAbsent(known, new Entry(logged.size(), known, Event.cause(fields), record.place())));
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
        List<Entry> entries = entries();
        boolean ultrafuzz = isUltrafuzz(entries);
        for (Entry entry : entries) {
            EventType type = entry.event.type();
            Lifecycle lifecycle = type.lifecycle();
            if (lifecycle != null && !(ultrafuzz && isWrapper(entry.event.task()))) {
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
        if (ultrafuzz) {
            lastOfTask = unwrapped(lastOfTask);
        }
        // Smithers finishes a run over a failed task only if that may fail, which ultrafuzz calls a success.
        boolean tolerant = ultrafuzz && standing.equals(EventType.FINISHED_WITH_FAILURES);
        if (standing.equals(EventType.FINISHED_WITH_FAILURES)) {
            standing = tolerant ? EventType.FINISHED : Standing.FAILED;
        }
        boolean shown = false;
        for (Map.Entry<String, Entry> last : lastOfTask.entrySet()) {
            String task = last.getKey();
            EventType type = last.getValue().event.type();
            TaskState.Builder state = type.standing().ofTask(task, last.getValue().place);
            if (ultrafuzz && task.startsWith(TaskIds.AGENT)) {
                state.node(TaskIds.nodeOf(task.substring(TaskIds.AGENT.length())))
                        .optional(tolerant);
            }
            facts.add(state.build());
            shown |= type.shows(standing);
        }
        if (!standing.equals(EventType.FINISHED) && (overlapped || !shown)) {
            facts.add(standing.ofRun(id, standingPlace));
        }
        return facts;
    }

    private boolean isUltrafuzz(List<Entry> entries) {
        Set<String> tasks = entries.stream().map(entry -> entry.event.task()).collect(toSet());
        return id.startsWith("ultrafuzz-")
                || tasks.stream().anyMatch(task -> isWrapper(task) && tasks.contains(TaskIds.unwrapped(task)));
    }

    private static boolean isWrapper(String task) {
        return !TaskIds.unwrapped(task).equals(task);
    }

    /** An agent's task and its wrappers are one task, which stands as the first of them that has not finished. */
    private static Map<String, Entry> unwrapped(Map<String, Entry> lastOfTask) {
        Map<String, Entry> merged = new LinkedHashMap<>();
        lastOfTask.forEach((task, last) -> {
            if (!isWrapper(task) || !isFinished(last)) {
                merged.merge(TaskIds.unwrapped(task), last, BinaryOperator.minBy(FIRST_UNFINISHED));
            }
        });
        return merged;
    }

    private static boolean isFinished(Entry entry) {
        return entry.event.type().standing().equals(EventType.FINISHED);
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
                Entry entry = entries.get(i);
                entries.set(i, new Entry(i, entry.event, entry.cause, entry.place));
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
                .cause(entry.cause)
                .source(entry.place)
                .build();
    }
}
