package dev.gatewright.internal.text;

import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Spares a host that has no logger SLF4J's notice of that, and leaves any other host's logging alone. */
public final class Logging {
    private static final String VERBOSITY = "slf4j.internal.verbosity";

    private Logging() {}

    /** Call before loading a library that logs. SLF4J reads the property only as it starts, so it is put back. */
    public static synchronized void startQuietly() {
        if (System.getProperty(VERBOSITY) == null && !hostHasLogger()) {
            System.setProperty(VERBOSITY, "ERROR");
            try {
                LoggerFactory.getILoggerFactory();
            } finally {
                System.clearProperty(VERBOSITY);
            }
        }
    }

    /** A binding for SLF4J 1 counts too: its host needs to hear that it is ignored. */
    private static boolean hostHasLogger() {
        return System.getProperty("slf4j.provider") != null
                || Stream.of(
                                "/META-INF/services/org.slf4j.spi.SLF4JServiceProvider",
                                "/org/slf4j/impl/StaticLoggerBinder.class")
                        .anyMatch(name -> LoggerFactory.class.getResource(name) != null);
    }
}
