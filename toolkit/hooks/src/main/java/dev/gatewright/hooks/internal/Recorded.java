package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Waiver;
import dev.gatewright.facts.Workspace;
import dev.gatewright.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project's journal, set against the clock of a session. */
final class Recorded {
    /** A waiver with the latest time at which it can have been given. */
    private record Given(Fact waiver, Instant by) {}

    private final List<Fact> earlier = new ArrayList<>();
    private final List<Moment.Run> during = new ArrayList<>();
    private final Deque<Given> waivers = new ArrayDeque<>();

    /** With no journal. */
    Recorded() {}

    Recorded(Project project, List<FactType> factTypes, String checkout, List<Moment> session) {
        List<Fact> facts = project.recorded(factTypes);
        if (facts.isEmpty()) {
            return;
        }
        NavigableMap<Instant, Long> positions = new TreeMap<>();
        session.forEach(
                moment -> positions.merge(moment.at().time(), moment.at().position(), Math::max));
        // Where the host records no time, nothing shows that a run came after an edit.
        positions.remove(Instant.EPOCH);
        List<Fact> undated = new ArrayList<>();
        for (Fact fact : facts) {
            Optional<Instant> began = RunFacts.time(fact, "started_at");
            began.ifPresent(time -> date(undated, time));
            Optional<Moment.At> at = began.map(positions::floorEntry)
                    .map(before -> new Moment.At(before.getValue(), began.get(), String.valueOf(fact.source())));
            if (at.isPresent()) {
                during.add(new Moment.Run(at.get(), checkout, fact, false));
            } else if (fact instanceof Waiver && !positions.isEmpty()) {
                undated.add(fact);
            } else if (!(fact instanceof Workspace)) {
                earlier.add(fact);
            }
        }
        if (!undated.isEmpty()) {
            date(undated, lastWritten(project.journal()));
        }
    }

    /** What it held before the session began, and what has no time. */
    List<Fact> earlier() {
        return earlier;
    }

    /** These moments with the runs that were recorded meanwhile. Where both tell of a run, the journal has seen more of it. */
    List<Moment> merged(List<Moment> moments) {
        return during.isEmpty()
                ? moments
                : Stream.concat(moments.stream().filter(moment -> !isRecorded(moment)), during.stream())
                        .sorted(Comparator.comparing(moment -> moment.at().time()))
                        .toList();
    }

    /** Takes the waivers that were given before this time. */
    List<Fact> waiversBefore(Instant time) {
        List<Fact> given = new ArrayList<>();
        while (!waivers.isEmpty() && !waivers.getFirst().by().isAfter(time)) {
            given.add(waivers.removeFirst().waiver());
        }
        return given;
    }

    private boolean isRecorded(Moment moment) {
        if (!(moment instanceof Moment.Run told)) {
            return false;
        }
        Instant ended = RunFacts.time(told.fact(), "ended_at").orElse(Instant.MIN);
        return during.stream()
                .filter(run -> !run.at().time().isBefore(told.at().time())
                        && !run.at().time().isAfter(ended))
                .anyMatch(run -> RunFacts.text(run.fact(), "command").equals(RunFacts.text(told.fact(), "command")));
    }

    private void date(List<Fact> undated, Instant by) {
        undated.forEach(waiver -> waivers.add(new Given(waiver, by)));
        undated.clear();
    }

    private static Instant lastWritten(Path journal) {
        try {
            return Files.getLastModifiedTime(journal).toInstant();
        } catch (IOException failure) {
            throw InputException.unreadable(journal.toString(), failure);
        }
    }
}
