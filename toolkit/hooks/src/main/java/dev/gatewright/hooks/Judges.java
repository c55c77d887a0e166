package dev.gatewright.hooks;

import dev.gatewright.Gates;
import dev.gatewright.facts.Workspace;
import java.util.List;

/** The two packs of a stop: the gates, which judge the work, and the stop pack, which decides what comes of that. */
record Judges(Gates gates, Gates stopPack) {
    /** A throwaway verdict builds the stop pack's network, which the first real one would otherwise wait for. */
    Judges warmed() {
        stopPack.judge(List.of(Workspace.builder().revision("none").build()));
        return this;
    }
}
