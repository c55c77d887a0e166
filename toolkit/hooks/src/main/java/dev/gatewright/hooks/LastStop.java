package dev.gatewright.hooks;

import java.time.Instant;

/**
 * The latest stop that the hook answered in a project. Only Gatewright makes these, and later releases may add components.
 *
 * @param session the host's id of it
 */
public record LastStop(String session, Instant time, Ruling ruling) {}
