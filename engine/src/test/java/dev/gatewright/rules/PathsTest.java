package dev.gatewright.rules;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PathsTest {
    @Property(tries = 2000, seed = "7")
    void folding_twice_changes_nothing(@ForAll("paths") String path) {
        String folded = Paths.fold(path);

        assertThat(Paths.fold(folded)).isEqualTo(folded).isNotEmpty().doesNotContain("\\", "//");
    }

    @Property(tries = 2000, seed = "7")
    void a_relative_path_leads_back_to_the_same_file(@ForAll("paths") String path) {
        String file = Paths.resolve("/shop", path);

        assertThat(Paths.resolve("/shop", Paths.relativize("/shop", file))).isEqualTo(file);
    }

    @Provide
    Arbitrary<String> paths() {
        return Arbitraries.of("/", "\\", ".", "..", "a", "shop", "C:", " ", "\0", "é")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
