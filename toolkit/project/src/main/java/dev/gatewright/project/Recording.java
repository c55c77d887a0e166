package dev.gatewright.project;

import dev.gatewright.facts.Fact;

/** Turns what one command did into its fact. */
interface Recording {
    /** The exit code recorded for a run that never gave one. */
    int NO_EXIT_CODE = -1;

    /** Takes a line of the command's output, from any thread. */
    void line(String line);

    /** The fact of a command that ran to its end, or could not start. */
    Fact finished(int exitCode, String revision);

    /** A failure, whatever the output has shown so far. */
    Fact interrupted(int exitCode, String revision);

    /** The fact in a few words. */
    String summary(Fact fact);
}
