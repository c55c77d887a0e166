package dev.gatewright.adapters.commands.internal.runners;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.adapters.commands.internal.shell.Command;
import dev.gatewright.input.Input;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import dev.gatewright.text.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runners that are known: the built-in ones, and a project's. Immutable. */
public final class Catalog {
    private static final String RESOURCES = "/dev/gatewright/runners/";
    private static final Pattern SUFFIX = Pattern.compile("\\.ya?ml$");
    private static final String SAMPLES = "\nsamples:";

    /** Loaded at first use, which a plain {@code check} never makes. */
    private static final class BuiltIn {
        static final Catalog CATALOG = load();

        private static Catalog load() {
            Map<String, Layers> files = new TreeMap<>();
            for (String name : resource("index.txt").lines().toList()) {
                // Samples come last, and are most of a file.
                String text = resource(name + ".yaml").split(SAMPLES, 2)[0];
                files.put(name, new Layers(List.of(new Layers.Layer(Yaml.read(name + ".yaml", text), true))));
            }
            Map<String, Runner> runners = new TreeMap<>();
            files.forEach((name, file) -> runners.put(name, RunnerFile.read(name, "", file)));
            return new Catalog(files, runners);
        }
    }

    private final Map<String, Layers> files;
    private final Map<String, Runner> runners;
    private final Map<String, List<Runner>> byProgram = new HashMap<>();
    private final PatternIndex index;

    private Catalog(Map<String, Layers> files, Map<String, Runner> runners) {
        this.files = files;
        this.runners = runners;
        // A project's own runner comes before a built-in one that is called the same way.
        runners.values().stream()
                .sorted(Comparator.comparing((Runner runner) -> runner.source().isEmpty())
                        .thenComparing(Runner::kind))
                .forEach(runner -> runner.usage().called().stream()
                        .map(call -> Command.nameOf(call.get(0)))
                        .distinct()
                        .forEach(program -> byProgram
                                .computeIfAbsent(program, key -> new ArrayList<>())
                                .add(runner)));
        index = new PatternIndex(runners.values().stream()
                .flatMap(runner -> runner.printing().lines().stream())
                .toList());
    }

    public static Catalog builtIn() {
        return BuiltIn.CATALOG;
    }

    /** With these files too. One with a known runner's name corrects it, or with {@code replace: true} replaces it. */
    public Catalog with(List<Input> inputs) {
        Map<String, Layers> allFiles = new TreeMap<>(files);
        Map<String, Runner> all = new TreeMap<>(runners);
        List<Node> added = new ArrayList<>();
        for (Input input : inputs) {
            String name = SUFFIX.matcher(Command.nameOf(input.name())).replaceFirst("");
            Node file = Yaml.read(input.name(), input.text());
            List<Layers.Layer> layers = new ArrayList<>();
            if (allFiles.containsKey(name) && !file.get("replace").flagOr(false)) {
                layers.addAll(allFiles.get(name).layers());
            }
            layers.add(new Layers.Layer(file, false));
            allFiles.put(name, new Layers(layers));
            all.put(name, RunnerFile.read(name, input.name(), new Layers(layers)));
            added.add(file);
        }
        for (Node file : added) {
            Layers own = new Layers(List.of(new Layers.Layer(file, false)));
            Stream.of("prints_like", "same_tests_as", "passes_to", "hides")
                    .flatMap(key -> own.get(key).items().stream())
                    .map(Layers.Layer::node)
                    .filter(other -> !all.containsKey(other.text()))
                    .forEach(other -> {
                        throw other.error(
                                "there is no runner " + Spelling.quote(other.text()),
                                Spelling.suggest(other.text(), all.keySet()));
                    });
        }
        return new Catalog(allFiles, all);
    }

    public Collection<Runner> runners() {
        return runners.values();
    }

    public Runner named(String name) {
        return Objects.requireNonNull(runners.get(name), name);
    }

    /** The runners that a program may be, the likeliest first. */
    public List<Runner> calledBy(String program) {
        return byProgram.getOrDefault(program, List.of());
    }

    public PatternIndex index() {
        return index;
    }

    /** A runner's samples, those of its built-in file first. */
    public List<Node> samplesOf(String name) {
        return Objects.requireNonNull(files.get(name)).layers().stream()
                .map(layer -> layer.trusted() ? Yaml.read(name + ".yaml", resource(name + ".yaml")) : layer.node())
                .flatMap(file -> file.get("samples").items().stream())
                .toList();
    }

    public static String builtInFile(String name) {
        return resource(name + ".yaml");
    }

    private static String resource(String name) {
        try (InputStream bytes = Catalog.class.getResourceAsStream(RESOURCES + name)) {
            return new String(Objects.requireNonNull(bytes, name).readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
