package dev.gatewright.errors;

/**
 * One thing that is wrong.
 *
 * @param place where, such as {@code run.jsonl:3}; empty if the value came from no file
 * @param problem what is wrong there
 * @param fix what to do about it
 */
public record Problem(String place, String problem, String fix) {
    /** The same problem, found at another place. */
    public Problem at(String otherPlace) {
        return new Problem(otherPlace, problem, fix);
    }

    /** {@code place: problem; fix}. */
    @Override
    public String toString() {
        return (place.isEmpty() ? "" : place + ": ") + problem + "; " + fix;
    }
}
