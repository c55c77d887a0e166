package dev.gatewright.adapters.agents;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Where an agent put its work aside with {@code git stash} and took it back. Events are known by their index. */
final class Stashes {
    private record Stash(int index, int edits, int ownEdits) {}

    private final BitSet hidden = new BitSet();
    private final BitSet undone = new BitSet();

    Stashes(List<Event.Placed> events) {
        Deque<Stash> open = new ArrayDeque<>();
        int edits = 0;
        int ownEdits = 0;
        for (int index = 0; index < events.size(); index++) {
            if (events.get(index).event() instanceof Event.Edited edited) {
                Event.Edit.Kind kind = edited.edit().kind();
                if (kind == Event.Edit.Kind.STASH) {
                    open.push(new Stash(index, edits, ownEdits));
                } else if (kind == Event.Edit.Kind.UNSTASH && !open.isEmpty()) {
                    Stash stash = open.pop();
                    if (stash.ownEdits() == ownEdits) {
                        hidden.set(stash.index(), index);
                    }
                    undone.set(stash.index(), stash.edits() == edits);
                    undone.set(index, stash.edits() == edits);
                } else if (!CodeFiles.isTemporary(edited.edit().path())) {
                    edits++;
                    ownEdits += edited.by() == Moment.Edit.Author.GIT ? 0 : 1;
                }
            }
        }
    }

    /** Whether the work was put aside at this event, and only git changed files until it was taken back. */
    boolean hides(int index) {
        return hidden.get(index);
    }

    /** Whether this is a stash or its pop, with no edit between them. */
    boolean isUndone(int index) {
        return undone.get(index);
    }
}
