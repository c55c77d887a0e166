package dev.gatewright.project;

import java.nio.file.Path;
import java.util.Map;

/** A caller, in another working folder. */
record CallerIn(Path workingFolder, Caller caller) implements Caller {
    @Override
    public Map<String, String> environment() {
        return caller.environment();
    }

    @Override
    public void error(String message) {
        caller.error(message);
    }

    @Override
    public void warn(String message) {
        caller.warn(message);
    }

    @Override
    public void note(String message) {
        caller.note(message);
    }
}
