package dev.gatewright.rules;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/a.py          | src/*.py          | true
            src/x/a.py        | src/*.py          | false
            a.py              | **/*.py           | true
            src/x/y/a.py      | src/**/a.py       | true
            src/x/y           | src/**            | true
            srcs/x            | src/**            | false
            src/x             | src/              | true
            .\\src\\a.py    | ./src/?.py        | true
            src/A.py          | src/a.py          | false
            .github/ci.yml    | */*.{yml,yaml}    | true
            a/c               | {a/{b,c},d}       | true
            v2.sql            | v[0-9].sql        | true
            v2.sql            | v[!0-9].sql       | false
            a[1               | a[1               | true
            a.b               | a+b               | false
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | *a*a*a*a*a*a*a*a*a*a*a*a*b | false
            """)
    void a_glob_fits_the_whole_path(String path, String glob, boolean fits) {
        assertThat(Paths.matches(path, glob)).isEqualTo(fits);
    }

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
