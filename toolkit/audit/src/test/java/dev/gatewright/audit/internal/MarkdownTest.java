package dev.gatewright.audit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownTest {
    static String html(String markdown) {
        var tables = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown));
    }

    @Provide
    Arbitrary<String> markup() {
        return Arbitraries.of(
                        "`", "``", "\\", "|", "*", "_", "<b>", "[a](b)", "!", "&amp;", "#", "@a", " ", "\n", "-", "1.",
                        "~~~", ">", "x")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts) + "z");
    }

    @Property(seed = "1")
    void prose_makes_nothing_but_text_and_code(@ForAll("markup") String prose) {
        assertThat(html(Markdown.text(prose)).replaceAll("</?code>", "")).matches("<p>[^<]*</p>\n");
    }

    @Property(seed = "1")
    void code_shows_as_it_is(@ForAll("markup") String code) {
        assertThat(html(Markdown.code(code)))
                .isEqualTo(Markup.of("<p><code>{}</code></p>\n", code.replace("\n", "\\n"))
                        .toString());
    }

    @Property(seed = "1")
    void no_text_leaves_its_cell(@ForAll("markup") String prose) {
        assertThat(html(Markdown.table(List.of("a", "b"), List.of(List.of(Markdown.text(prose), "last"))))
                        .replaceAll("</?code>", ""))
                .containsPattern("<tr>\n<td>[^<]*</td>\n<td>last</td>");
    }

    @Test
    void what_github_would_link_becomes_code() {
        assertThat(Markdown.text("ask @team about #12 at https://example.com, or `run`"))
                .isEqualTo("ask `@team` about `#12` at `https://example.com,` or `run`");
    }
}
