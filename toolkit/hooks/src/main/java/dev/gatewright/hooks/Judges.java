package dev.gatewright.hooks;

import dev.gatewright.Gates;

/** The two packs of a stop: the gates, which judge the work, and the stop pack, which decides what comes of that. */
record Judges(Gates gates, Gates stopPack) {}
