package dev.gatewright.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolsTest {
    @ParameterizedTest
    @CsvSource({
        "./a//b/../c/, a/c",
        "a\\b, a/b",
        "a/.., .",
        "../../a, ../../a",
        "/../a, /a",
        "C:\\a\\..\\..\\b, C:/b",
        "//a, /a"
    })
    void a_path_is_folded(String path, String folded) {
        assertThat(Paths.fold(path)).isEqualTo(folded);
    }

    @Test
    void a_path_is_relative_only_to_a_folder_that_it_is_beneath() {
        assertThat(Paths.relativize("/work", "/work/a.md")).isEqualTo("a.md");
        assertThat(Paths.relativize("/work", "/work-2/a.md")).isEqualTo("/work-2/a.md");
        assertThat(Paths.resolve("/work", "C:\\a.md")).isEqualTo("C:/a.md");
        assertThat(Paths.foldersAbove("a/b/c")).containsExactly(".", "a", "a/b");
        assertThat(Paths.foldersAbove("/a/b")).containsExactly("/", "/a");
    }

    @ParameterizedTest
    @CsvSource({
        "write a.md, true",
        "write `a.md`..., true",
        "a.md.bak or a.md, true",
        "write ba.md, false",
        "write x/a.md, false",
        "write .a.md, false",
        "write a.md.bak, false",
        "write a.md~, false"
    })
    void a_name_counts_only_when_it_is_whole(String text, boolean named) {
        assertThat(Texts.namesAny(text, List.of("a.md"))).isEqualTo(named);
    }

    @Test
    void a_message_shows_long_lists_short_and_whole_numbers_whole() {
        assertThat(Texts.show(List.of(1.0, 2.5, 3, 4, 5, 6, 7))).isEqualTo("1, 2.5, 3, 4, 5 and 2 more");
    }

    @Test
    void positions_find_neighbours_in_any_order_of_arrival() {
        Positions positions = new Positions(9, 2, 5);
        assertThat(List.of(positions.after(2), positions.after(9), positions.before(5), positions.before(2)))
                .containsExactly(5L, Positions.NEVER, 2L, 0L);
        assertThat(List.of(positions.countAfter(2), positions.countBetween(2, 9), positions.countBetween(5, 5)))
                .containsExactly(2L, 1L, 0L);
    }
}
