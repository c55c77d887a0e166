package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.TestAction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One test in one version of a file. One without a name holds what stands outside every test. */
final class TestCase {
    /** The path that the file has now, so that a renamed file is still the same one. */
    final String file;

    final String path;
    final List<String> groups;
    final String name;
    final int line;
    final List<String> body;
    final List<Passage> assertions = new ArrayList<>();
    final List<Passage> tables = new ArrayList<>();
    final Map<TestAction, List<Passage>> marks = new EnumMap<>(TestAction.class);
    private @Nullable Set<String> phrases;

    TestCase(String file, String path, List<String> groups, String name, int line, List<String> body) {
        this.file = file;
        this.path = path;
        this.groups = groups;
        this.name = name;
        this.line = line;
        this.body = body;
    }

    void mark(TestAction action, Passage passage) {
        marks.computeIfAbsent(action, none -> new ArrayList<>()).add(passage);
    }

    List<Passage> marked(TestAction action) {
        return marks.getOrDefault(action, List.of());
    }

    /** Each two neighbouring words of the body. */
    Set<String> phrases() {
        if (phrases == null) {
            phrases = IntStream.range(1, body.size())
                    .mapToObj(at -> body.get(at - 1) + " " + body.get(at))
                    .collect(Collectors.toSet());
        }
        return phrases;
    }
}
