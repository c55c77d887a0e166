package dev.gatewright.hooks;

/**
 * What the hook would have said at the end of an old turn. Only Gatewright makes these, and later releases may add components.
 *
 * @param place the file and the line of the agent's last words
 */
public record TurnEnd(String place, Ruling ruling) {}
