package dev.gatewright.project;

import dev.gatewright.adapters.agents.SessionInputs;
import dev.gatewright.adapters.reports.files.JUnitAdapter;
import dev.gatewright.errors.InputException;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Units of work to judge one by one: each file and run folder that is named, or that lies beneath a named folder. */
public final class Units {
    /** A file of such a name that nothing recognises may be damaged evidence, so it is an error and not passed over. */
    private static final Pattern DATA = Pattern.compile("(?is).*\\.(?:jsonl?|ndjson|xml|tap|sarif)(?:\\.gz)?");

    private static final Set<String> NOT_SEARCHED = Set.of(".git", "node_modules");

    private final List<Adapter> adapters;
    private final Path base;
    private final List<String> names = new ArrayList<>();
    private int passedOver;

    Units(List<String> given, List<Adapter> adapters, Path base) {
        this.adapters = adapters;
        this.base = base;
        for (String name : given) {
            int before = names.size();
            if (Files.isDirectory(base.resolve(name))) {
                addFolder(name);
            }
            if (names.size() == before) {
                names.add(name);
            }
        }
    }

    /** Each starts as it was given. */
    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    /** How many files beneath the folders are no evidence, such as a README. */
    public int passedOver() {
        return passedOver;
    }

    private void addFolder(String name) {
        Path folder = base.resolve(name);
        if (isRecognised(folder)) {
            names.add(name);
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                add(entry, (name.endsWith("/") ? name : name + "/") + entry.getFileName());
            }
        } catch (IOException unreadable) {
            // Judging it gives the error a line of its own.
            names.add(name);
        }
    }

    private void add(Path entry, String name) {
        if (SessionInputs.isAccessory(entry)) {
            // A subagent's work is judged with its session.
            return;
        }
        if (Files.isDirectory(entry)) {
            if (!Files.isSymbolicLink(entry) && !NOT_SEARCHED.contains(String.valueOf(entry.getFileName()))) {
                addFolder(name);
            }
        } else if (Files.isRegularFile(entry) && (DATA.matcher(name).matches() || isRecognised(entry))) {
            names.add(name);
        } else {
            passedOver++;
        }
    }

    /** Reports make no folder a run's: one of them would hide all else beneath it. */
    private boolean isRecognised(Path path) {
        try {
            Input input = Input.of(path);
            return adapters.stream()
                    .filter(adapter -> !(input.isFolder() && adapter instanceof JUnitAdapter))
                    .anyMatch(adapter -> adapter.recognises(input));
        } catch (InputException unreadable) {
            return true;
        }
    }
}
