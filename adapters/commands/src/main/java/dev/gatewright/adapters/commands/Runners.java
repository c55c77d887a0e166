package dev.gatewright.adapters.commands;

import dev.gatewright.adapters.commands.internal.runners.Catalog;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.input.Input;
import dev.gatewright.text.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The test runners, compilers, linters and task runners that are known, each described by a data file. Immutable. */
public final class Runners {
    /** One runner, as {@code gatewright runners} lists it. */
    public interface Entry {
        /** Its name, which is its file's. */
        String name();

        /** {@code tests}, {@code build} or {@code tasks}. */
        String kind();

        /** The ways to call it. */
        List<String> called();

        /** The project's file that adds or corrects it; empty for one that is only built in. */
        String source();
    }

    private record Listed(String name, String kind, List<String> called, String source) implements Entry {}

    /** Null for the built-in ones, which are then read at their first use. */
    private final @Nullable Catalog catalog;

    private Runners(@Nullable Catalog catalog) {
        this.catalog = catalog;
    }

    /** Those that come with Gatewright. */
    public static Runners builtIn() {
        return new Runners(null);
    }

    /**
     * The YAML files of a folder; none if there is no such folder.
     *
     * @throws InputException if it cannot be listed
     */
    public static List<Input> filesIn(Path folder) {
        if (Files.notExists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches("(?s).*\\.ya?ml"))
                    .sorted()
                    .map(Input::of)
                    .toList();
        } catch (IOException failure) {
            throw InputException.unreadable(folder.toString(), failure);
        }
    }

    /**
     * With these files too, each named after its runner. One that has a known runner's name corrects that runner.
     *
     * @throws InputException at the line of the first fault, such as a pattern that is malformed or slow
     */
    public Runners with(List<Input> files) {
        return files.isEmpty() ? this : new Runners(catalog().with(files));
    }

    /** All of them, by name. */
    public List<Entry> list() {
        return catalog().runners().stream()
                .<Entry>map(runner -> new Listed(
                        runner.name(),
                        runner.kind().name().toLowerCase(Locale.ROOT),
                        runner.usage().called().stream()
                                .map(words -> String.join(" ", words))
                                .toList(),
                        runner.source()))
                .toList();
    }

    /**
     * The text of a built-in runner's file, to learn from.
     *
     * @throws InputException if none has that name
     */
    public static String builtInFile(String name) {
        builtIn().require(name);
        return Catalog.builtInFile(name);
    }

    /**
     * Reads each sample in a runner's file.
     *
     * @return for each sample, how the result differs from what it expects, or nothing if it does not
     * @throws InputException if there is no such runner, or a sample is malformed
     */
    public List<Optional<Problem>> test(String name) {
        require(name);
        Commands commands = Commands.of(this, Map.of());
        return catalog().samplesOf(name).stream()
                .map(sample -> new Sample(sample).check(commands))
                .toList();
    }

    private void require(String name) {
        List<String> names = list().stream().map(Entry::name).toList();
        if (!names.contains(name)) {
            throw new InputException("", "there is no runner " + Spelling.quote(name), Spelling.suggest(name, names));
        }
    }

    Catalog catalog() {
        return catalog == null ? Catalog.builtIn() : catalog;
    }
}
