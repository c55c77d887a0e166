package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.commands.Selections;
import dev.gatewright.facts.BuildCycle;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Workspace;
import dev.gatewright.project.Change;
import dev.gatewright.project.Project;
import dev.gatewright.text.PathText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a checkout's journal, runs and change in one order. Its revisions count edits, so they compare only with each other. */
final class WorkFacts {
    private final Checkout checkout;
    private final Turn turn;
    private final List<FactType> factTypes;
    private final Recorded journal;

    private final List<Fact> history = new ArrayList<>();
    private final List<NetEdit> edits = new ArrayList<>();
    private final IdentityHashMap<Fact, Work.Run> runs = new IdentityHashMap<>();
    /** For each revision that a run saw, how many of the turn's edits came before it. */
    private final Map<String, Integer> revisions = new LinkedHashMap<>();

    private int revision;
    private int lastRevised;
    private boolean builtInThisTurn;

    WorkFacts(Checkout checkout, Turn turn, List<FactType> factTypes, Recorded journal) {
        this.checkout = checkout;
        this.turn = turn;
        this.factTypes = factTypes;
        this.journal = journal;
    }

    Work read(Optional<Disk> disk, List<Fact> own) {
        Project project = checkout.project();
        List<Moment> told = checkout.momentsIn(turn.transcript());
        List<Moment> moments =
                journal.merged(disk.map(folder -> CommandWrites.corrected(told, checkout.name(), turn, folder))
                        .orElse(told));
        TurnChange change = new TurnChange(moments, turn, project, disk);
        journal.earlier().forEach(this::addEarlier);
        addAll(moments, change);
        history.addAll(own);
        history.addAll(Selections.of(history).containments());

        // What is worked out afresh at each stop is no new evidence, so it stands before any waiver.
        List<Fact> facts = new ArrayList<>(factsOf(change.change()));
        if (disk.isPresent()) {
            facts.addAll(checkout.name().isEmpty() ? DeclaredOutputs.of(project) : List.of());
            List<Fact> outputs = project.workspace()
                    .observeOutputs(
                            Stream.concat(facts.stream(), history.stream()).toList());
            Set<Object> seen = outputs.stream()
                    .flatMap(fact -> fact.type().stateOf(fact).stream())
                    .collect(Collectors.toSet());
            history.removeIf(
                    fact -> fact.type().stateOf(fact).filter(seen::contains).isPresent());
            facts.addAll(outputs);
        }
        facts.addAll(history);
        Map<Long, Work.Run> bySeq = new LinkedHashMap<>();
        for (int index = 0; index < facts.size(); index++) {
            Work.Run run = runs.get(facts.get(index));
            if (run != null) {
                bySeq.put(index + 1L, run);
            }
        }
        return new Work(checkout.name(), facts, edits, bySeq);
    }

    private void addEarlier(Fact fact) {
        history.add(fact);
        if (RunFacts.isRun(fact)) {
            RunFacts.text(fact, "revision").ifPresent(tested -> revisions.put(tested, 0));
            Moment.At before = new Moment.At(Turn.BEFORE_THE_SESSION, Instant.EPOCH, String.valueOf(fact.source()));
            runs.put(fact, new Work.Run(new Moment.Run(before, checkout.name(), fact, false), 0, false));
        }
    }

    /** The workspace stands at the last edit, so that a waiver lasts until the next. */
    private void addAll(List<Moment> moments, TurnChange change) {
        Predicate<String> counts = checkout.project().config().filter()::counts;
        boolean outside = false;
        for (Moment moment : moments) {
            history.addAll(journal.waiversBefore(moment.at().time()));
            if (moment instanceof Moment.Command command) {
                outside = !PathText.root(command.command().folder().path()).isEmpty();
            } else if (moment instanceof Moment.Run run) {
                addRun(run, outside);
            } else if (moment instanceof Moment.Edit edit) {
                Optional<NetEdit> net = change.endingAt(edit);
                net.ifPresent(edits::add);
                boolean revises = turn.includes(edit)
                        ? net.filter(NetEdit::changesRevision).isPresent()
                        : counts.test(edit.path());
                if (revises) {
                    revision++;
                    lastRevised = history.size();
                }
            }
        }
        history.addAll(journal.waiversBefore(Instant.MAX));
        history.add(
                lastRevised,
                Workspace.builder()
                        .revision(revisionNow())
                        .source("the session")
                        .build());
    }

    private void addRun(Moment.Run run, boolean outside) {
        Fact fact = run.fact();
        if (!RunFacts.isRun(fact)) {
            history.add(fact);
            return;
        }
        boolean isBuild = fact instanceof BuildCycle;
        Map<String, Object> labels = new HashMap<>();
        if (run.stashed()) {
            // It is of the files without the work, so it neither raises nor clears a failure of the work.
            labels.put("revision", "stashed");
            if (isBuild) {
                return;
            }
            labels.put("purpose", "revert_check");
        } else {
            labels.put("revision", revisionNow());
            revisions.putIfAbsent(revisionNow(), edits.size());
        }
        if (isBuild && !builtInThisTurn && turn.includes(run)) {
            builtInThisTurn = true;
            labels.put("restart", true);
        }
        Fact labelled = RunFacts.with(fact, labels);
        history.add(labelled);
        runs.put(labelled, new Work.Run(run, edits.size(), outside));
    }

    private String revisionNow() {
        return "edit-" + revision;
    }

    /** A pack that has its own type of the same name gets none of ours. */
    private List<Fact> factsOf(Change change) {
        revisions.forEach((tested, before) -> change.pastRevision(
                tested, pathsOf(edits.subList(0, before)), pathsOf(edits.subList(before, edits.size()))));
        return change.facts(history).stream()
                .filter(fact -> factTypes.contains(fact.type()))
                .toList();
    }

    private static Set<String> pathsOf(List<NetEdit> edits) {
        return edits.stream()
                .filter(edit -> edit.changesRevision() && edit.last().by() != Moment.Edit.Author.GIT)
                .map(edit -> edit.last().path())
                .filter(path -> !path.equals("."))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
