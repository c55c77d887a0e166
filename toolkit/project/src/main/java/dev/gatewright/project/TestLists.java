package dev.gatewright.project;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.input.Input;
import dev.gatewright.json.JsonText;
import dev.gatewright.text.Digests;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a long list of passed tests beside the journal, once for all the runs that share it. The run's {@code meta} names
 * the file. Once that is pruned, the run is judged by its counts.
 */
final class TestLists {
    static final int MAX_IN_JOURNAL = 500;
    private static final String FIELD = "passed_tests";
    private static final String KEY = "passed_tests_in";
    private static final Pattern NAME = Pattern.compile("\\p{XDigit}{64}\\.tests");

    private final Path folder;
    private final Map<String, List<String>> read = new HashMap<>();

    TestLists(Path folder) {
        this.folder = folder;
    }

    /** The facts as the journal is to hold them. */
    List<Fact> setAside(List<Fact> facts) throws IOException {
        List<Fact> kept = new ArrayList<>();
        for (Fact fact : facts) {
            kept.add(setAside(fact));
        }
        return kept;
    }

    private Fact setAside(Fact fact) throws IOException {
        Map<String, Object> json = new LinkedHashMap<>(fact.toMap());
        if (!(json.remove(FIELD) instanceof List<?> ids) || ids.size() <= MAX_IN_JOURNAL) {
            return fact;
        }
        String text = JsonText.line(ids);
        String name = Digests.hex(Digests.of(text)) + ".tests";
        Path draft = Files.writeString(Files.createTempFile(folder, "draft", null), text);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        Map<String, @Nullable Object> meta = new LinkedHashMap<>(fact.meta());
        meta.put(KEY, name);
        json.put("meta", meta);
        json.putIfAbsent("passed", (long) ids.size());
        return fact.type().create(json, fact.source());
    }

    /** The fact with its list, if that was set aside and is still there. */
    Fact restore(Fact fact) {
        if (!(fact instanceof SuiteRun
                && fact.meta().get(KEY) instanceof String name
                && NAME.matcher(name).matches()
                && Files.exists(folder.resolve(name)))) {
            return fact;
        }
        Map<String, Object> json = new LinkedHashMap<>(fact.toMap());
        json.put(
                FIELD,
                read.computeIfAbsent(
                        name,
                        unread -> Documents.json(
                                        folder.resolve(name).toString(),
                                        1,
                                        Input.of(folder.resolve(name)).text())
                                .texts()));
        return fact.type().create(json, fact.source());
    }
}
