package dev.gatewright.adapters.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RevisionFilterTest {
    @Test
    void ampersands_in_brackets_are_letters() {
        RevisionFilter filter = RevisionFilter.excluding(List.of("[a-c &&]*.py"));

        assertThat(List.of("a.py", "&.py", "d.py")).filteredOn(filter::counts).containsExactly("d.py");
    }

    @Test
    void a_class_outside_brackets_spoils_no_other_line() {
        assertThat(RevisionFilter.excluding(List.of("[:alpha:]", "*.log")).counts("a.log"))
                .isFalse();
    }

    @Property(tries = 2000, seed = "7")
    void no_glob_hides_a_file_that_is_brought_back_or_never_left_out(@ForAll("globs") String glob) {
        assertThat(RevisionFilter.excluding(List.of(glob, "!/a.py")).counts("a.py"))
                .isTrue();
        assertThat(RevisionFilter.excluding(List.of("/a.py", "!" + glob)).counts("b/c.py"))
                .isTrue();
    }

    @Provide
    Arbitrary<String> globs() {
        return Arbitraries.of(
                        "*",
                        "**",
                        "?",
                        "/",
                        "[",
                        "]",
                        "[:alpha:]",
                        "!",
                        "^",
                        "-",
                        "&",
                        "\\",
                        "{",
                        "(",
                        ".",
                        " ",
                        "a",
                        "c")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
