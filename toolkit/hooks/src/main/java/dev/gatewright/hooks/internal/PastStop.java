package dev.gatewright.hooks.internal;

/**
 * An earlier stop of a session.
 *
 * @param position that of the session's latest moment then
 */
public record PastStop(long position, Outcome outcome) {
    /** What became of the agent. */
    public enum Outcome {
        HELD,
        /** It was let go while work ran in the background, so its turn is still to be judged. */
        AWAITED,
        RELEASED
    }
}
