package dev.gatewright.hooks;

import dev.gatewright.Finding;
import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.errors.RulesException;
import dev.gatewright.facts.CheckEdit;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.facts.FileChange;
import dev.gatewright.facts.ProtectedFile;
import dev.gatewright.facts.TestEdit;
import dev.gatewright.hooks.internal.NetEdit;
import dev.gatewright.hooks.internal.RunFacts;
import dev.gatewright.hooks.internal.Turn;
import dev.gatewright.hooks.internal.Work;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Digests;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The facts that the stop pack judges. They are declared in its facts.drl, and an older pack gets only what it declares. */
final class StopFacts {
    private static final Set<Class<?>> OF_THE_CHANGE =
            Set.of(FileChange.class, TestEdit.class, CheckEdit.class, ProtectedFile.class);

    /** A fact with its place in the session. */
    private record Timed(Instant time, String type, Map<String, Object> fields) {}

    private final Map<String, FactType> types = new HashMap<>();
    private final Stop stop;
    private final Turn turn;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();

    StopFacts(List<FactType> declared, Stop stop) {
        declared.forEach(type -> types.put(type.name(), type));
        this.stop = stop;
        turn = stop.turn();
    }

    /** The same for as long as a finding rests on the same line of a transcript, whatever its code becomes. */
    static String causeOf(Finding finding) {
        List<Fact> evidence = finding.evidence();
        String place = evidence.isEmpty()
                ? finding.code()
                : String.valueOf(evidence.get(0).source());
        return Digests.of(JsonText.line(List.of(finding.subject(), finding.data(), place)));
    }

    boolean declares(String type) {
        return types.containsKey(type);
    }

    List<Fact> all() {
        return facts;
    }

    Set<String> causes() {
        return findings.stream().map(StopFacts::causeOf).collect(Collectors.toSet());
    }

    /** The finding of the gates that a finding of the stop pack cites, if it cites one. They are the first facts. */
    Optional<Finding> behind(Finding ruling) {
        return ruling.evidence().stream()
                .filter(fact -> fact.seq() <= findings.size())
                .findFirst()
                .map(fact -> findings.get((int) fact.seq() - 1));
    }

    /** Call it for each checkout, before {@link #addTurn}. */
    void addFindings(Work work, List<Finding> found) {
        for (Finding finding : found) {
            Map<String, Object> fields = new HashMap<>();
            fields.put("gate", finding.gate());
            fields.put("code", finding.code());
            fields.put("effect", finding.effect().id());
            fields.put("cause", causeOf(finding));
            fields.put("checkout", work.checkout());
            fields.put("waived", finding.waiver().isPresent());
            finding.would().ifPresent(effect -> fields.put("would", effect.id()));
            fields.put(
                    "changes",
                    finding.evidence().stream()
                            .filter(fact -> OF_THE_CHANGE.contains(fact.getClass()))
                            .count());
            finding.evidence().stream()
                    .map(Fact::seq)
                    .filter(work.runs()::containsKey)
                    .findFirst()
                    .ifPresent(seq -> fields.put("run", idOf(work, seq)));
            findings.add(finding);
            add("work_finding", fields);
        }
    }

    void addTurn(List<Work> works, String evidence) {
        Stream<Timed> tasks = stop.tasks().stream()
                .filter(task -> declares("agent_turn") || task.listed() || task.promptsSince() == 0)
                .map(this::task);
        Stream.concat(works.stream().flatMap(work -> editsAndRuns(work).stream()), tasks)
                .sorted(Comparator.comparing(Timed::time))
                .forEach(timed -> add(timed.type(), timed.fields()));
        Memory memory = stop.memory();
        memory.blocks().forEach(earlier -> add("earlier_block", Map.of("evidence", earlier)));
        memory.told().forEach(cause -> add("told_finding", Map.of("cause", cause)));
        Transcript transcript = turn.transcript();
        if (declares("agent_turn")) {
            add(
                    "agent_turn",
                    Map.of(
                            "message", stop.message(),
                            "actions", turn.actions(),
                            "previous_edits",
                                    transcript.moments().stream()
                                            .filter(this::isPreviousEdit)
                                            .count(),
                            "checks",
                                    stop.checkouts()
                                            .get(0)
                                            .project()
                                            .config()
                                            .checkCommands()
                                            .size(),
                            "evidence", evidence));
        }
        if (declares("agent_stop") || !declares("agent_turn")) {
            add(
                    "agent_stop",
                    Map.of(
                            "acted", transcript.lastTurnActed(),
                            "edited_code", transcript.lastTurnEditedCode(),
                            "tested_since_edit", transcript.testedSinceLastEdit(),
                            "evidence", evidence));
        }
    }

    private boolean isPreviousEdit(Moment moment) {
        return moment instanceof Moment.Edit edit
                && edit.by() != Moment.Edit.Author.GIT
                && turn.turnsSince(edit.at().position()) == 1;
    }

    private List<Timed> editsAndRuns(Work work) {
        Map<String, Map<Boolean, Long>> tests = RunFacts.testEdits(work.facts());
        List<Timed> timed = new ArrayList<>();
        int edits = 0;
        for (Map.Entry<Long, Work.Run> run : work.runs().entrySet()) {
            for (; edits < run.getValue().editsBefore(); edits++) {
                timed.add(edit(work.edits().get(edits), tests));
            }
            timed.add(run(idOf(work, run.getKey()), run.getValue()));
        }
        work.edits().subList(edits, work.edits().size()).forEach(edit -> timed.add(edit(edit, tests)));
        return timed;
    }

    private Timed edit(NetEdit edit, Map<String, Map<Boolean, Long>> testEdits) {
        Moment.Edit last = edit.last();
        Map<Boolean, Long> tests = testEdits.getOrDefault(last.path(), Map.of());
        Map<String, Object> fields = new HashMap<>();
        fields.put("path", last.path());
        fields.put("checkout", last.checkout());
        fields.put("author", lower(last.by()));
        fields.put("kind", lower(edit.kind()));
        fields.put("status", lower(edit.status()));
        fields.put("outside", edit.isOutside());
        fields.put("ignored", edit.ignored());
        fields.put("cosmetic", edit.cosmetic());
        fields.put("executed", edit.executed());
        fields.put("tests_added", tests.getOrDefault(true, 0L));
        fields.put("tests_changed", tests.getOrDefault(false, 0L));
        fields.put("blocks_since", turn.blocksSince(last.at().position()));
        return new Timed(last.at().time(), "agent_edit", fields);
    }

    private Timed run(String id, Work.Run run) {
        Moment.Run moment = run.moment();
        Map<String, Object> fields = RunFacts.observed(moment.fact());
        fields.put("run", id);
        fields.put("checkout", moment.checkout());
        fields.put("turns_ago", turn.turnsSince(moment.at().position()));
        fields.put("stashed", moment.stashed());
        fields.put("outside", run.outside());
        return new Timed(moment.at().time(), "agent_run", fields);
    }

    private Timed task(BackgroundTask task) {
        return new Timed(
                task.began(),
                "background_task",
                Map.of(
                        "task", task.name(),
                        "kind", task.kind(),
                        "seen_before", stop.memory().tasks().contains(task.name()),
                        "listed", task.listed(),
                        "prompts_since", task.promptsSince()));
    }

    private static String idOf(Work work, long seq) {
        return work.checkout() + "#" + seq;
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private void add(String name, Map<String, ?> observed) {
        FactType type = types.get(name);
        if (type == null) {
            throw new RulesException(
                    "",
                    "the stop pack does not declare the fact `" + name + "`",
                    "start from `gatewright rules export --stop-pack DIR`");
        }
        Map<String, Object> fields = new HashMap<>();
        for (Field field : type.fields()) {
            Object value = observed.get(field.name());
            if (value != null) {
                fields.put(field.name(), value);
            }
        }
        facts.add(type.create(fields, "the stop pack's " + name));
    }
}
