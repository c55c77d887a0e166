package dev.gatewright.release.manual;

import dev.gatewright.release.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** One Markdown file of the manual. */
record Page(Path file, Node document) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    static List<Page> all() throws IOException {
        List<Path> files = new ArrayList<>(List.of(Folders.CHECKOUT.resolve("README.md")));
        files.addAll(Folders.filesIn(Folders.CHECKOUT.resolve("docs")));
        files.addAll(Folders.filesIn(Folders.CHECKOUT.resolve("examples")));
        return files.stream().filter(Page::isPage).map(Page::read).toList();
    }

    static boolean isPage(Path file) {
        return file.toString().endsWith(".md") && Files.isRegularFile(file);
    }

    static Page read(Path file) {
        try {
            return of(file, Files.readString(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Page of(Path file, String markdown) {
        return new Page(file, PARSER.parse(markdown));
    }

    /** In the order of the page. */
    <T extends Node> List<T> nodes(Class<T> type) {
        return beneath(document).filter(type::isInstance).map(type::cast).toList();
    }

    /** As GitHub makes them from the headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        for (Heading heading : nodes(Heading.class)) {
            String slug = textOf(heading)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String anchor = slug;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = slug + "-" + repeat;
            }
        }
        return anchors;
    }

    @Override
    public String toString() {
        return Folders.CHECKOUT.relativize(file).toString();
    }

    private static String textOf(Node parent) {
        return beneath(parent)
                .map(node -> node instanceof Text text
                        ? text.getLiteral()
                        : node instanceof Code code ? code.getLiteral() : "")
                .collect(Collectors.joining());
    }

    private static Stream<Node> beneath(Node parent) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> Stream.concat(Stream.of(child), beneath(child)));
    }
}
