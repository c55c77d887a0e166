package dev.gatewright.hosts;

import java.util.Map;

/** One answer of the scripted model. */
sealed interface Step {
    Step DONE = new Say("Done.");

    record Say(String text) implements Step {}

    record Call(String tool, Map<String, ?> arguments) implements Step {}
}
