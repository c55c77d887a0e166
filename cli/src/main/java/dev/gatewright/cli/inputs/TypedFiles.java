package dev.gatewright.cli.inputs;

import dev.gatewright.cli.terminal.Terminal;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Input;
import dev.gatewright.project.Evidence;
import java.util.Collections;
import java.util.List;

/** The files that a user names as evidence. */
public final class TypedFiles {
    public static final String STANDARD_INPUT = "-";

    private TypedFiles() {}

    /** Adds each to the evidence. One of them may be standard input. */
    public static Evidence add(List<String> typed, Evidence evidence, Terminal terminal) {
        if (Collections.frequency(typed, STANDARD_INPUT) > 1) {
            throw new InputException("", "standard input is named twice", "give `-` once");
        }
        if (typed.contains("")) {
            throw new InputException("", "a file name is empty", "check the variable that should hold it");
        }
        for (String name : typed) {
            if (name.equals(STANDARD_INPUT)) {
                evidence.input(Input.of("<stdin>", terminal.in()));
            } else {
                evidence.file(terminal.path(name));
            }
        }
        return evidence;
    }
}
