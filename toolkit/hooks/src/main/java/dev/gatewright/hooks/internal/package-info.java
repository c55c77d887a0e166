/** Observes a turn's work, in its transcript, on the disk and in the journal. Not public API. */
@NullMarked
package dev.gatewright.hooks.internal;

import org.jspecify.annotations.NullMarked;
