package dev.gatewright.adapters.workspace.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeSetTest {
    @TempDir
    Path folder;

    private static ChangeSet change(Edit... edits) {
        return ChangeSet.of(List.of(edits), Languages.builtIn());
    }

    @ParameterizedTest
    @CsvSource({
        "src/a.py, SOURCE",
        "src/main.zig, SOURCE",
        "src/main/java/test/ATest.java, SOURCE",
        "src/contest.py, SOURCE",
        "pkg/a_test.go, TEST",
        "tests/fixtures/a.md, TEST",
        "web/__snapshots__/a.json, TEST",
        "app/src/androidTest/A.kt, TEST",
        "tests/conftest.py, TEST_CONFIG",
        "requirements-dev.txt, TEST_CONFIG",
        "web/package.json, TEST_CONFIG",
        ".github/workflows/a.yml, CI",
        ".gatewright/config.yaml, CI",
        "tests/README.md, DOCS",
        "docs/conf.py, DOCS",
        "a/b.csv, DATA",
        "yarn.lock, DATA",
        "coverage.xml, BY_PRODUCT",
        "tests/testdata/a.log, TEST"
    })
    void a_path_has_a_kind(String path, FileKind kind) {
        assertThat(Languages.builtIn().kindOf(path)).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", quoteCharacter = '`', textBlock = """
            a.py ¦ a = f(1,2)~ ¦ # why~a=f(~  1, 2)  # so~~ ¦ true
            a.py ¦ def a():~  '''Old.'''~  b() ¦ def a():~  '''New.'''~  b() ¦ true
            a.py ¦ def a():~  '''>>> 1'''~ ¦ def a():~  '''>>> 2'''~ ¦ false
            a.py ¦ if a:~  b()~  c() ¦ if a:~  b()~c() ¦ false
            a.py ¦ a = '# one' ¦ a = '# two' ¦ false
            a.py ¦ a = 'x y' ¦ a = 'x  y' ¦ false
            a.js ¦ function a() { return b } ¦ function a() {~  /* so */ return b~} ¦ true
            a.js ¦ function a() { return b } ¦ function a() { return~b } ¦ false
            a.js ¦ a = /[/*]/; b(1) /* c */ ¦ a = /[/*]/; b(2) /* c */ ¦ false
            A.java ¦ int a = b - -c; ¦ int a = b --c; ¦ false
            A.java ¦ int a = b + c; ¦ /** A. */~int a =~  b+c; ¦ true
            a.go ¦ //go:build linux~package a ¦ //go:build darwin~package a ¦ false
            a.yaml ¦ a:~  b: 1 ¦ a:  # why~~  b: 1 ¦ true
            a.yaml ¦ a:~  b: 1 ¦ a:~b: 1 ¦ false
            a.unknown ¦ # one ¦ # two ¦ false
            """)
    void only_comments_and_idle_white_space_are_cosmetic(String path, String before, String after, boolean cosmetic) {
        assertThat(change(Edit.of(path, before.replace('~', '\n'), after.replace('~', '\n')))
                        .files()
                        .get(0)
                        .cosmetic())
                .isEqualTo(cosmetic);
    }

    @Test
    void a_file_that_is_mostly_another_is_renamed() {
        assertThat(change(
                                Edit.of("a.py", "one()\ntwo()\nthree()\n", null),
                                Edit.of("b.py", null, "one()\ntwo()\nfour()\n"),
                                Edit.of("c.py", "five()\n", null),
                                Edit.of("d.py", null, "six()\n"),
                                Edit.of("e.py", "same", "same"))
                        .files())
                .map(file -> file.status() + " " + file.formerPath() + " " + file.path())
                .containsExactly("RENAMED a.py b.py", "DELETED c.py c.py", "ADDED d.py d.py");
    }

    @Test
    void a_binary_or_huge_file_is_passed_over_by_name() {
        assertThat(change(
                                Edit.of("a.bin", "\0a", "\0b"),
                                Edit.of("test_b.py", "def test_a(): pass", "#".repeat(Content.MAX_BYTES + 1)))
                        .facts())
                .map(Fact::toMap)
                .map(fact -> fact.get("kind") + ": " + fact.get("unread"))
                .containsExactly("data: it is binary", "test: it is larger than 2 MB");
    }

    @Test
    void a_project_extends_a_language_or_adds_one() throws IOException {
        Files.writeString(
                folder.resolve("python.yaml"),
                "kinds: {test: ['check_*.py'], source: [/docs/conf.py]}\nskips: ['@later']\n");
        Files.writeString(
                folder.resolve("elixir.yaml"), "files: ['*.exs']\nbody: indent\ntests: ['test \"(?<name>.*)\"']\n");
        Languages languages = Languages.builtIn().with(folder);
        String test = "def test_a(): pass\n";

        assertThat(languages.kindOf("docs/conf.py")).isEqualTo(FileKind.SOURCE);
        assertThat(Edits.in(ChangeSet.of(
                        List.of(
                                Edit.of("check_a.py", test, "@later\n" + test),
                                Edit.of("test/a.exs", "test \"b\" do\nend\n", "")),
                        languages)))
                .containsExactly("removed b:1", "skipped test_a:1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "skip: []|`skips`",
                "skips: ['(']|malformed",
                "tests: [a]|no group",
                "kinds: {tset: [a]}|test",
                "body: brace|braces"
            })
    void a_bad_language_file_is_refused_at_its_line(String line, String problem) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "files: []\n" + line + "\n");

        assertThatThrownBy(() -> Languages.builtIn().with(folder))
                .hasMessageContaining("a.yaml:2")
                .hasMessageContaining(problem);
    }

    @Test
    void a_pattern_that_would_hang_leaves_the_file_unread() throws IOException {
        Files.writeString(folder.resolve("python.yaml"), "skips: ['(.*a){20}b']\n");

        assertThat(ChangeSet.of(
                                List.of(Edit.of("test_a.py", "", "a".repeat(60))),
                                Languages.builtIn().with(folder))
                        .facts()
                        .get(0)
                        .toJson())
                .contains("too much for the pattern", "python.yaml:1");
    }
}
