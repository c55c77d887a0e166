package dev.gatewright.adapters.workspace;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.File;
import dev.gatewright.facts.Step;
import dev.gatewright.text.PathText;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** One look at the outputs that steps declare. */
final class Outputs {
    private static final int MAX_FILES_OF_A_DIRECTORY = 100;
    private static final int MAX_NAMESAKES = 5;

    /** No placeholder is this large, so a larger file in a directory is not worth reading. */
    private static final long MAX_BYTES_MEASURED = 1 << 20;

    private static final Pattern HIDDEN = Pattern.compile("(?:^|/)(?:\\.|__pycache__/)");

    private final Path folder;
    private final Path root;
    private final Map<String, Fact> observed = new LinkedHashMap<>();

    /** {@code folder} is the workspace as the user named it, and {@code root} its real path. */
    Outputs(Path folder, Path root) {
        this.folder = folder;
        this.root = root;
    }

    List<Fact> observe(List<? extends Fact> facts) throws IOException {
        Map<String, List<String>> stepsByFile = new LinkedHashMap<>();
        List<String> directories = new ArrayList<>();
        declared(facts).forEach((step, outputs) -> {
            for (String output : outputs) {
                String path = PathText.fold(output);
                if (output.endsWith("/") || output.endsWith("\\")) {
                    directories.add(path);
                } else {
                    stepsByFile.computeIfAbsent(path, key -> new ArrayList<>()).add(step);
                }
            }
        });
        List<String> missing = new ArrayList<>();
        for (Map.Entry<String, List<String>> output : stepsByFile.entrySet()) {
            String path = output.getKey();
            if (!observeFile(path, output.getValue())) {
                directories.add(path);
                if (locate(path).filter(Files::isDirectory).isEmpty()) {
                    missing.add(path);
                }
            }
        }
        for (String directory : directories) {
            observeDirectory(directory, facts);
        }
        observeNamesakes(missing);
        return List.copyOf(observed.values());
    }

    private static Map<String, List<String>> declared(List<? extends Fact> facts) {
        Map<String, List<String>> outputs = new LinkedHashMap<>();
        for (Fact fact : facts) {
            // A rule owns Step.outputs. Here it only says where to look, so it is taken from the fact's JSON.
            if (fact instanceof Step step) {
                List<?> paths = (List<?>) step.toMap().getOrDefault("outputs", List.of());
                outputs.put(step.step(), paths.stream().map(String::valueOf).toList());
            }
        }
        return outputs;
    }

    private boolean observeFile(String path, List<String> steps) throws IOException {
        Optional<Path> file = locate(path).filter(Files::isRegularFile);
        File.Builder fact = fact(path).exists(file.isPresent());
        if (file.isPresent()) {
            Contents.measure(file.get(), path, steps, fact);
        }
        observed.put(path, fact.build());
        return file.isPresent();
    }

    private void observeDirectory(String directory, List<? extends Fact> facts) throws IOException {
        String prefix = directory.equals(".") ? "" : directory.replaceFirst("/?$", "/");
        Map<String, Long> sizes = new LinkedHashMap<>();
        Optional<Path> found = locate(directory).filter(Files::isDirectory);
        if (found.isPresent()) {
            walk(found.get(), prefix, entry -> true, sizes::put);
        }
        // Hidden files come last, lest a cache crowd out what the step made.
        List<String> shown = sizes.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<String, Long> file) -> HIDDEN.matcher(
                                        file.getKey().substring(prefix.length()))
                                .find())
                        .thenComparing(Map.Entry.comparingByValue(Comparator.reverseOrder())))
                .limit(MAX_FILES_OF_A_DIRECTORY)
                .map(Map.Entry::getKey)
                .toList();
        for (String path : shown) {
            long bytes = sizes.getOrDefault(path, 0L);
            if (bytes > MAX_BYTES_MEASURED) {
                noteSize(path, bytes);
            } else if (!observed.containsKey(PathText.fold(path))) {
                observeFile(PathText.fold(path), List.of());
            }
        }
        // What an earlier fact says of a file here may no longer be true.
        for (Fact fact : facts) {
            if (fact instanceof File known && known.path().startsWith(prefix) && !observed.containsKey(known.path())) {
                observeFile(known.path(), List.of());
            }
        }
    }

    private void observeNamesakes(List<String> missing) throws IOException {
        if (missing.isEmpty()) {
            return;
        }
        Map<String, Integer> wanted = new HashMap<>();
        missing.forEach(path -> wanted.put(likeness(path), MAX_NAMESAKES));
        Predicate<Entry> worthALook = entry -> !Caches.isNamedAsOne(entry.name()) && Files.isReadable(entry.file());
        walk(root, "", worthALook, (path, bytes) -> {
            String likeness = likeness(path);
            if (wanted.containsKey(likeness) && wanted.merge(likeness, -1, Integer::sum) >= 0) {
                noteSize(path, bytes);
            }
        });
    }

    /** A file's name without its folder, suffix, punctuation and letter case. */
    private static String likeness(String path) {
        return String.join("", Prose.words(Contents.stem(path)));
    }

    /** Gives the path and size of each file. Links to folders are not entered, so there is no circle. */
    private void walk(Path directory, String prefix, Predicate<Entry> wanted, BiConsumer<String, Long> action)
            throws IOException {
        for (Entry entry : Entry.list(directory)) {
            if (Caches.isBookkeeping(entry.name()) || !wanted.test(entry)) {
                continue;
            }
            String path = prefix + entry.name();
            if (entry.isFolder()) {
                walk(entry.file(), path + "/", wanted, action);
            } else if (entry.attributes().isRegularFile()) {
                action.accept(path, entry.attributes().size());
            } else if (Files.isRegularFile(entry.file())
                    && entry.file().toRealPath().startsWith(root)) {
                action.accept(path, Files.size(entry.file()));
            }
        }
    }

    private void noteSize(String path, long bytes) {
        observed.putIfAbsent(PathText.fold(path), fact(path).bytes(bytes).build());
    }

    private File.Builder fact(String path) {
        String source = PathText.root(path).isEmpty() ? PathText.fold(folder + "/" + path) : path;
        return File.builder().path(path).source(source);
    }

    /** Where a folded path really leads, if that is in the workspace. */
    private Optional<Path> locate(String path) throws IOException {
        if ((path + "/").startsWith("../")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Entry.resolve(root, path).toRealPath()).filter(real -> real.startsWith(root));
        } catch (AccessDeniedException cannotTell) {
            throw cannotTell;
        } catch (FileSystemException | IllegalArgumentException notThere) {
            return Optional.empty();
        }
    }
}
