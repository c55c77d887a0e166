package dev.gatewright.project;

import dev.gatewright.text.SafeText;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * The program that uses the toolkit: where it works, its environment variables, and where messages for its user go.
 * Unless a method is overridden, the variables are this process's and the messages go to SLF4J.
 */
public interface Caller {
    /** One that works in this folder. */
    static Caller in(Path folder) {
        return () -> folder;
    }

    /** Where commands run, and what relative names start from. If it is relative, so are the paths in messages. */
    Path workingFolder();

    /** The variables that commands get, and by which the folders of the user and of agent hosts are found. */
    default Map<String, String> environment() {
        return System.getenv();
    }

    /** Empty if the variable is not set, or is set to nothing. */
    default Optional<String> variable(String name) {
        return Optional.ofNullable(environment().get(name)).filter(value -> !value.isEmpty());
    }

    /** Something failed, and no exception will say so. Like the other messages, it can hold text from any file. */
    default void error(String message) {
        LoggerFactory.getLogger(Caller.class).error(SafeText.line(message));
    }

    /** The work goes on, but somebody should know this. */
    default void warn(String message) {
        LoggerFactory.getLogger(Caller.class).warn(SafeText.line(message));
    }

    /** What was done. */
    default void note(String message) {
        LoggerFactory.getLogger(Caller.class).debug(SafeText.line(message));
    }
}
