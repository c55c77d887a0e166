package dev.gatewright.hooks.internal;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.Transcript;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a session has done since its agent was last let go. An interrupt, a block or a resume does not end a turn. */
public final class Turn {
    /** The position of what a journal held already. */
    static final long BEFORE_THE_SESSION = -1;

    private final Transcript transcript;
    private final List<Moment.Turn> marks;
    private final List<PastStop> stops = new ArrayList<>();
    private final NavigableSet<Long> releases = new TreeSet<>(Set.of(BEFORE_THE_SESSION));
    private final long end;

    /**
     * @param answered the stops that the hook remembers. For any other, the transcript shows how it went
     * @param continued whether the host says that a hook has kept the agent going
     */
    public Turn(Transcript transcript, List<PastStop> answered, boolean continued) {
        this.transcript = transcript;
        marks = transcript.moments().stream()
                .filter(Moment.Turn.class::isInstance)
                .map(Moment.Turn.class::cast)
                .toList();
        end = transcript.moments().stream()
                .mapToLong(moment -> moment.at().position())
                .max()
                .orElse(0);
        Set<Optional<Moment.Turn>> followers = new HashSet<>();
        for (PastStop stop : answered) {
            // The same stop may be asked about twice.
            boolean repeated = stop.position() == end && stop.outcome() != PastStop.Outcome.HELD && !continued;
            if (stop.position() <= end && !repeated) {
                Optional<Moment.Turn> next = startAfter(stop.position());
                followers.add(next);
                boolean overruled = stop.outcome() == PastStop.Outcome.HELD
                        && !continued
                        && next.filter(start -> start.kind() != Moment.Turn.Kind.SENT_BACK)
                                .isPresent();
                add(stop.position(), overruled ? PastStop.Outcome.RELEASED : stop.outcome());
            }
        }
        for (int index = 1; index < marks.size(); index++) {
            Moment.Turn before = marks.get(index - 1);
            Moment.Turn start = marks.get(index);
            if (start.kind() == Moment.Turn.Kind.END || followers.contains(Optional.of(start))) {
                continue;
            }
            if (start.kind() == Moment.Turn.Kind.SENT_BACK) {
                add(start.at().position(), PastStop.Outcome.HELD);
            } else if (before.kind() == Moment.Turn.Kind.END) {
                add(before.at().position(), PastStop.Outcome.RELEASED);
            }
        }
    }

    private void add(long position, PastStop.Outcome outcome) {
        stops.add(new PastStop(position, outcome));
        if (outcome == PastStop.Outcome.RELEASED) {
            releases.add(position);
        }
    }

    private Optional<Moment.Turn> startAfter(long position) {
        return marks.stream()
                .filter(mark -> mark.kind() != Moment.Turn.Kind.END && mark.at().position() > position)
                .findFirst();
    }

    /** The whole session. */
    public Transcript transcript() {
        return transcript;
    }

    /** The position of the latest moment. */
    public long end() {
        return end;
    }

    public List<Moment> moments() {
        return transcript.moments().stream().filter(this::includes).toList();
    }

    public boolean includes(Moment moment) {
        return moment.at().position() > releases.last();
    }

    /** 0 for a moment of this turn, 1 for one of the turn before, and so on. */
    public long turnsSince(long position) {
        return releases.tailSet(position, true).size();
    }

    public long blocksSince(long position) {
        return stops.stream()
                .filter(stop -> stop.outcome() == PastStop.Outcome.HELD && stop.position() >= position)
                .count();
    }

    public long promptsSince(long position) {
        return marks.stream()
                .filter(mark ->
                        mark.kind() == Moment.Turn.Kind.PROMPT && mark.at().position() > position)
                .count();
    }

    /** How many commands it gave, and edits it made. */
    public long actions() {
        return moments().stream()
                .filter(moment -> moment instanceof Moment.Command || moment instanceof Moment.Edit)
                .count();
    }

    /** Whether nobody prompted it, and it did nothing. */
    public boolean isIdle() {
        return actions() == 0 && promptsSince(releases.last()) == 0;
    }

    /** The agent's last words, if the transcript has them yet. */
    public Optional<String> lastMessage() {
        return marks.isEmpty()
                ? Optional.empty()
                : Optional.of(marks.get(marks.size() - 1).message()).filter(message -> !message.isBlank());
    }
}
