package dev.gatewright.adapters.workspace;

import java.io.IOException;

/** A file is not of the format that its suffix names. */
final class Malformed extends IOException {
    Malformed(String problem) {
        super(problem);
    }
}
