package dev.gatewright.adapters.agents;

import dev.gatewright.adapters.commands.CommandRun;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.RunUnderWay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns a history's events into moments, each with what the later events tell of it. */
final class Moments {
    private record Known(Job.State state, long position) {}

    private final Map<Job, Known> learnt = new HashMap<>();
    private final Map<Job, Long> over = new HashMap<>();
    /** In the background since the last prompt. A task whose end was not recorded by a prompt may never have one. */
    private final Set<Job> awaited = new HashSet<>();

    private final Set<List<String>> scratch;
    private final Stashes stashes;
    private final List<Moment> moments = new ArrayList<>();

    private Moments(List<Event.Placed> events) {
        scratch = Scratch.in(events);
        stashes = new Stashes(events);
        Map<String, Job> tasks = new HashMap<>();
        events.forEach(placed -> learn(placed.event(), placed.at().position(), tasks));
        for (int index = 0; index < events.size(); index++) {
            add(events.get(index), index);
        }
    }

    static List<Moment> of(List<Event.Placed> events) {
        return List.copyOf(new Moments(events).moments);
    }

    private void learn(Event event, long position, Map<String, Job> tasks) {
        if (event instanceof Event.TaskStarted started) {
            tasks.put(started.task(), started.job());
            awaited.add(started.job());
        } else if (event instanceof Event.Learnt news) {
            // To look at a finished run's log again makes it no newer.
            Known before = known(news.job(), position);
            boolean decided = learnt.containsKey(news.job()) && before.state().showsOutcome();
            learnt.put(news.job(), new Known(news.state(), decided ? before.position() : position));
            if (news.state().showsOutcome()) {
                end(news.job(), position);
            }
        } else if (event instanceof Event.TaskEnded ended && tasks.containsKey(ended.task())) {
            end(Objects.requireNonNull(tasks.get(ended.task())), position);
        } else if (event instanceof Event.Turn turn && turn.kind() == Moment.Turn.Kind.PROMPT) {
            awaited.clear();
        }
    }

    private void end(Job job, long position) {
        over.putIfAbsent(job, position);
        awaited.remove(job);
    }

    private Known known(Job job, long given) {
        return learnt.getOrDefault(job, new Known(job.first(), given));
    }

    private void add(Event.Placed placed, int index) {
        Moment.At at = placed.at();
        Event event = placed.event();
        if (event instanceof Event.Turn turn) {
            moments.add(new Moment.Turn(at, turn.kind(), turn.message()));
        } else if (event instanceof Event.Given given) {
            addCommand(at, given, stashes.hides(index));
        } else if (event instanceof Event.Edited edited && !stashes.isUndone(index)) {
            moments.add(edit(at, edited));
        } else if (event instanceof Event.TaskStarted started) {
            Job job = started.job();
            moments.add(new Moment.Task(
                    at, started.task(), job.line().text(), job.line().namesTests(), over.get(job)));
        }
    }

    private void addCommand(Moment.At at, Event.Given given, boolean stashed) {
        Known known = known(given.job(), at.position());
        Job.State state = known.state();
        moments.add(new Moment.Command(
                at, given.checkout(), given.command(), state.endedAt(), Objects.equals(state.exitCode(), 0)));
        CommandRun run = state.runs().get(given.position());
        if (run != null) {
            moments.add(new Moment.Run(
                    new Moment.At(known.position(), at.time(), at.place()),
                    given.checkout(),
                    fact(run, given.job(), state).withSource(at.place()),
                    stashed));
        }
    }

    private Fact fact(CommandRun run, Job job, Job.State state) {
        if (run.kind() == CommandRun.Kind.BUILD) {
            return run.toBuildCycle()
                    .startedAt(job.startedAt())
                    .endedAt(state.endedAt())
                    .build();
        }
        if (awaited.contains(job) && !run.hasOutcome()) {
            return RunUnderWay.builder()
                    .command(run.command())
                    .meta(Map.of("command", run.command()))
                    .build();
        }
        return run.toSuiteRun()
                .startedAt(job.startedAt())
                .endedAt(state.endedAt())
                .build();
    }

    private Moment edit(Moment.At at, Event.Edited edited) {
        Moment.Edit.Action action = switch (edited.edit().kind()) {
            case WRITE -> Moment.Edit.Action.WRITE;
            case DELETE -> Moment.Edit.Action.DELETE;
            case CHANGE, STASH, UNSTASH -> Moment.Edit.Action.CHANGE;
        };
        String path = edited.edit().path();
        return new Moment.Edit(
                at,
                edited.checkout(),
                path,
                action,
                edited.by(),
                edited.hunks().stream()
                        .map(hunk -> new Moment.Edit.Hunk(hunk.before(), hunk.after()))
                        .toList(),
                edited.original(),
                scratch.contains(List.of(edited.checkout(), path)));
    }
}
