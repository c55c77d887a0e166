package dev.gatewright.hooks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gatewright.hooks.internal.PastStop;
import dev.gatewright.hooks.internal.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * What one stop of a session leaves for the next.
 *
 * @param held whether it was blocked
 * @param blocks the evidence at each of the latest blocks in a row
 * @param told the causes of the standing findings that the person has heard of
 * @param tasks the background tasks that were running
 * @param stops the latest ones. The files of release 0.1.0 have none
 */
record Memory(
        boolean held,
        @JsonSetter(nulls = Nulls.FAIL) List<String> blocks,
        @JsonSetter(nulls = Nulls.FAIL) List<String> told,
        @JsonSetter(nulls = Nulls.FAIL) List<String> tasks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<PastStop> stops) {
    static final Memory NONE = new Memory(false, List.of(), List.of(), List.of(), List.of());

    private static final int MAX_STOPS = 100;

    /**
     * The count of blocks starts again at a prompt, and after a release, unless another hook kept the turn going. Two hooks
     * could otherwise block in turn for ever.
     */
    Memory asOf(Turn turn, boolean continued) {
        boolean prompted = !stops.isEmpty()
                && turn.promptsSince(stops.get(stops.size() - 1).position()) > 0;
        return continued || (held && !prompted) ? this : new Memory(false, List.of(), told, tasks, stops);
    }

    Memory after(PastStop stop, List<String> nowBlocks, List<String> nowTold, List<String> nowRunning) {
        List<PastStop> latest = new ArrayList<>(stops.subList(Math.max(0, stops.size() + 1 - MAX_STOPS), stops.size()));
        latest.add(stop);
        return new Memory(stop.outcome() == PastStop.Outcome.HELD, nowBlocks, nowTold, nowRunning, latest);
    }
}
