package dev.gatewright.internal.pack;

import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.Problem;
import dev.gatewright.errors.RulesException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers what is wrong with a pack, so that one slow compile reports it all. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();

    public void add(String place, String problem, String fix) {
        found.add(new Problem(place, problem, fix));
    }

    /** Runs a check that stops at its first problem. */
    public void attempt(Runnable check) {
        try {
            check.run();
        } catch (GatewrightException refusal) {
            found.addAll(refusal.problems());
        }
    }

    public void refuseIfAny() {
        if (!found.isEmpty()) {
            throw new RulesException(List.copyOf(found));
        }
    }
}
