package dev.gatewright.cli.project;

import dev.gatewright.text.Spelling;

/** The side pack that decides whether an agent may stop. One list of settings serves both it and the gates. */
final class StopPack {
    static final String NAME = "stop";
    private static final String GATE = Spelling.squash("agent-stop");

    private StopPack() {}

    /** For a setting's name, or its gate's alone. */
    static boolean hasSetting(String name) {
        return Spelling.squash(name.split("\\.", 2)[0].strip()).equals(GATE);
    }
}
