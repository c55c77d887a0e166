package dev.gatewright.adapters.workspace.edits;

import dev.gatewright.adapters.workspace.Globs;
import dev.gatewright.facts.FileKind;
import dev.gatewright.text.Node;
import dev.gatewright.text.Spelling;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What one language file says, with a project's additions to it. Immutable. */
final class Language {
    /** Which white space has a meaning. */
    enum Layout {
        /** All but blank lines and the ends of lines. */
        EXACT,
        /** Line breaks and indentation, outside brackets. */
        INDENTED,
        /** Line breaks, outside round and square brackets. */
        LINES,
        /** None. */
        FREE
    }

    /** Where a test or a group ends. */
    enum Body {
        BRACES,
        CALL,
        INDENT
    }

    static final Language UNKNOWN = new Language(List.of());

    private static final List<String> KEYS = Stream.concat(
                    Stream.of(
                            "files",
                            "kinds",
                            "snapshots",
                            "collected",
                            "layout",
                            "body",
                            "annotation",
                            "doc_strings",
                            "tests_in_source"),
                    Stream.of(Sign.values()).map(Sign::key))
            .toList();

    private final List<Node> documents;
    private final Map<Sign, List<Mark>> marks = new EnumMap<>(Sign.class);
    private final Globs files;
    private final Globs snapshots;
    private final Globs collected;
    private final Layout layout;
    private final Body body;
    private final String annotation;
    private final boolean docStrings;
    private final boolean testsInSource;

    /** Later documents add to the lists of earlier ones, and replace their other values. */
    Language(List<Node> documents) {
        this.documents = documents;
        for (Sign sign : Sign.values()) {
            marks.put(sign, items(sign.key()).map(Mark::new).toList());
        }
        files = globs("files");
        snapshots = globs("snapshots");
        collected = globs("collected");
        layout = last("layout")
                .map(node -> choice(node, node.text(), Layout.values()))
                .orElse(Layout.EXACT);
        body = last("body")
                .map(node -> choice(node, node.text(), Body.values()))
                .orElse(Body.BRACES);
        annotation = last("annotation").map(Node::text).orElse("");
        docStrings = last("doc_strings").map(Node::flag).orElse(false);
        testsInSource = last("tests_in_source").map(Node::flag).orElse(false);
    }

    /** Refuses what would otherwise fail only when some file needs it. */
    static void check(Node document) {
        document.only(KEYS);
        for (Sign sign : Sign.values()) {
            document.get(sign.key()).items().forEach(pattern -> new Mark(pattern).check(sign.groups()));
        }
    }

    static Map<FileKind, Globs> kindsIn(Node document) {
        Map<FileKind, Globs> kinds = new EnumMap<>(FileKind.class);
        document.get("kinds")
                .entries()
                .values()
                .forEach(globs -> kinds.put(choice(globs, globs.name(), FileKind.values()), Globs.of(globs.texts())));
        return kinds;
    }

    Language with(Node document) {
        return new Language(
                Stream.concat(documents.stream(), Stream.of(document)).toList());
    }

    List<Mark> marks(Sign sign) {
        return Objects.requireNonNull(marks.get(sign));
    }

    boolean isOf(String path) {
        return files.match(path);
    }

    boolean isSnapshot(String path) {
        return snapshots.match(path);
    }

    /** Whether the usual runners pick the file up by its name. */
    boolean isCollected(String path) {
        return collected.match(path);
    }

    Layout layout() {
        return layout;
    }

    Body body() {
        return body;
    }

    /** What an annotation begins with; empty if the language has none. */
    String annotation() {
        return annotation;
    }

    boolean hasDocStrings() {
        return docStrings;
    }

    boolean hasTestsInSource() {
        return testsInSource;
    }

    private Stream<Node> items(String key) {
        return documents.stream().flatMap(document -> document.get(key).items().stream());
    }

    private Globs globs(String key) {
        return Globs.of(items(key).map(Node::text).toList());
    }

    private Optional<Node> last(String key) {
        return documents.stream()
                .filter(document -> document.has(key))
                .map(document -> document.get(key))
                .reduce((earlier, later) -> later);
    }

    private static <E extends Enum<E>> E choice(Node place, String given, E[] constants) {
        List<String> names = Stream.of(constants)
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(given)) {
            throw place.error(Spelling.quote(given) + " is not known here", Spelling.suggest(given, names));
        }
        return constants[names.indexOf(given)];
    }
}
