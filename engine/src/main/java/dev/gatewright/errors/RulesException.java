package dev.gatewright.errors;

import java.util.List;

/** A rule pack is refused: it does not compile, breaks ownership or purity, or is not the expected one. */
public final class RulesException extends GatewrightException {
    /** One problem; see {@link Problem} for the three parts. */
    public RulesException(String place, String problem, String fix) {
        this(List.of(new Problem(place, problem, fix)));
    }

    /** Every problem found in the pack. */
    public RulesException(List<Problem> problems) {
        super(problems, null);
    }
}
