package dev.gatewright.internal.run;

import java.util.List;

/** A way to fire some rules, which any number of verdicts can use at once. */
interface Plan {
    /** The first call is costly. */
    void build();

    void fire(List<Object> facts, Settings settings, Firing firing);
}
