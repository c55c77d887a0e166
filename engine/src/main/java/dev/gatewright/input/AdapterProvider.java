package dev.gatewright.input;

import dev.gatewright.facts.FactType;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Makes adapters that need to know the project. Gatewright finds providers with {@link java.util.ServiceLoader}. An
 * {@link Adapter} that needs nothing can be registered as a service itself, and then has rank 0.
 */
public interface AdapterProvider {
    /** The adapters, in the order in which they are to be asked. Each has a name that no other has. */
    List<Adapter> adapters(Context context);

    /**
     * Providers of a lower rank are asked first whether they recognise an input. Gatewright's own have 100 and more, and
     * those for free text, which can quote any other format, come last.
     */
    default int rank() {
        return 0;
    }

    /** What is known of the project whose evidence is read. Only Gatewright implements this, and it may add methods. */
    interface Context {
        /** The folder that holds {@code .gatewright}, or would. */
        Path root();

        /** The caller's environment variables. */
        Map<String, String> environment();

        /** The built-in types, and those that the rules declare. */
        List<FactType> factTypes();

        /** From each wrapper, such as {@code make test}, to the command line that it runs. */
        Map<String, String> commands();

        /** The command lines of the config's checks that run tests. */
        List<String> testChecks();

        /** Those of its checks that are builds. */
        List<String> buildChecks();

        /** The files that describe the project's own runners. */
        List<Input> runners();

        /** Whether an edit to a file makes a pass stale. The path is relative, with {@code /}. */
        boolean isCode(String path);
    }
}
