package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.facts.FileKind;
import dev.gatewright.facts.TestAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tests of a file, and gives each the marks and assertions that are its own or its groups'. */
final class Outline {
    private record Block(Mark.Hit head, int start, int end) {
        boolean holds(int position) {
            return start <= position && position < end;
        }
    }

    private final Code code;
    private final Extents extents;
    private final List<Block> groups;
    private final NavigableMap<Integer, Block> blocks = new TreeMap<>();
    private final Map<Block, TestCase> tests = new LinkedHashMap<>();
    private final TestCase rest;

    private Outline(String file, Version version) {
        code = version.code();
        extents = new Extents(code);
        rest = new TestCase(file, version.path(), List.of(), "", 1, List.of());
        groups = code.find(Sign.GROUPS).stream().map(this::block).toList();
        for (Mark.Hit head : code.find(Sign.TESTS)) {
            // What looks like a test within another is a part of it, or the same test by a second pattern.
            if (testAt(head.nameStart()) == null) {
                Block block = block(head);
                List<String> around = groups.stream()
                        .filter(group -> group.holds(head.nameStart()))
                        .map(group -> group.head().name())
                        .toList();
                blocks.put(block.start(), block);
                tests.put(
                        block,
                        new TestCase(
                                file,
                                version.path(),
                                around,
                                head.name(),
                                code.lineOf(head.nameStart()),
                                Passage.wordsOf(code.between(head.end(), Math.max(head.end(), block.end())))));
            }
        }
    }

    /** The tests, and last the one without a name. {@code file} is the path that the file has now. */
    static List<TestCase> of(String file, Version version) {
        Outline outline = new Outline(file, version);
        outline.addMarks(Sign.SKIPS, TestAction.SKIPPED);
        outline.addMarks(Sign.SKIPS_ALL, TestAction.SKIPPED);
        outline.addMarks(Sign.FOCUSES, TestAction.FOCUSED);
        outline.addMarks(Sign.EXPECTED_FAILURES, TestAction.EXPECTED_TO_FAIL);
        outline.addStatements(Sign.ASSERTIONS, test -> test.assertions, version.kind());
        outline.addStatements(Sign.TABLES, test -> test.tables, version.kind());
        return Stream.concat(outline.tests.values().stream(), Stream.of(outline.rest))
                .toList();
    }

    private Block block(Mark.Hit head) {
        return new Block(head, extents.blockStart(head), Math.max(head.end(), extents.blockEnd(head)));
    }

    private @Nullable TestCase testAt(int position) {
        Map.Entry<Integer, Block> nearest = blocks.floorEntry(position);
        return nearest != null && nearest.getValue().holds(position) ? tests.get(nearest.getValue()) : null;
    }

    private void addMarks(Sign sign, TestAction action) {
        for (Mark.Hit hit : code.find(sign)) {
            int at = extents.firstFrom(hit.start());
            Passage mark = new Passage(
                    code.lineOf(at), code.quoteLine(at), Passage.wordsOf(code.between(hit.start(), hit.end())));
            markedAt(at, sign == Sign.SKIPS_ALL).forEach(test -> test.mark(action, mark));
        }
    }

    private List<TestCase> markedAt(int position, boolean marksAll) {
        TestCase own = testAt(position);
        if (own != null) {
            return List.of(own);
        }
        Optional<Block> group =
                groups.stream().filter(each -> each.holds(position)).reduce((outer, inner) -> inner);
        if (!marksAll
                && group.filter(each -> position < code.lineEnd(each.head().end() - 1))
                        .isEmpty()) {
            return List.of(rest);
        }
        return tests.entrySet().stream()
                .filter(test ->
                        group.isEmpty() || group.get().holds(test.getKey().start()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Outside a test, only a test file's assertions count: those of a source file are its own logic. */
    private void addStatements(Sign sign, Function<TestCase, List<Passage>> list, FileKind kind) {
        int done = 0;
        for (Mark.Hit hit : code.find(sign)) {
            int start = extents.firstFrom(hit.start());
            TestCase test = testAt(start);
            if (start >= done && (test != null || kind == FileKind.TEST)) {
                done = Math.max(start, hit.limit() >= 0 ? hit.limit() : extents.statementEnd(start));
                list.apply(test == null ? rest : test).add(Passage.of(code, start, done));
            }
        }
    }
}
