/** Keeps decisions, and judges them again. Start from {@link Recorder} and {@link Replay}. */
@NullMarked
package dev.gatewright.audit.records;

import org.jspecify.annotations.NullMarked;
