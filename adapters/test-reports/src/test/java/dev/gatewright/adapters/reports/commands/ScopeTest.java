package dev.gatewright.adapters.reports.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Folder;
import dev.gatewright.adapters.commands.ShellCommand;
import dev.gatewright.adapters.reports.Damage;
import dev.gatewright.errors.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
    private static final Path WORKSPACE = Path.of("/shop").toAbsolutePath();
    private static final TestCommands COMMANDS = TestCommands.of(Map.of(
            "make test", "pytest tests",
            "mise run test", "go test ./...",
            "mise run test:integration", "go test -tags=integration ./x/...",
            "./check.sh", "cd api && pytest"));

    private static TestWatch watch(String line) {
        return COMMANDS.watch(List.of("sh", "-c", line), WORKSPACE, WORKSPACE);
    }

    private static List<String> scope(String line) {
        return watch(line).scope();
    }

    @Test
    void a_test_has_the_entries_of_all_that_holds_it() {
        assertThat(scope("pytest tests/a.py::Cart::test_total[a/b]"))
                .containsExactly(
                        "runner:pytest",
                        "in:.",
                        "in:tests",
                        "in:tests/a.py",
                        "in:tests/a.py::Cart",
                        "in:tests/a.py::Cart::test_total",
                        "in:tests/a.py::Cart::test_total[a/b]");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " == ", quoteCharacter = '~', textBlock = """
            pytest tests == python3.12 -W ignore -m pytest -xvs --tb short ./tests/
            pytest tests == cd tests && FOO='a b' timeout -k 5 60 uv run --with x pytest 2>&1 | tail -5
            pytest tests == bash -lc "(cd src; true) && .venv/bin/pytest -q 'tests' > out.log"
            pytest tests == make test
            pytest tests == pytest tests tests/a.py # and a comment
            pytest tests -k a == make test -- -ka
            pytest tests -k a == PYTEST_ADDOPTS="-k a" pytest tests
            pytest api == bash check.sh
            pytest a.py b.py == pytest b.py a.py
            pytest -k 'a or b' == pytest -k "b  or a"
            python -m unittest tests.test_a == python -m unittest -v tests/test_a.py
            python -m unittest == python -m unittest discover -s . -p 'test*.py'
            ./tests/runtests.py forms.test_a == cd tests && python runtests.py --parallel 1 -v2 forms/test_a.py
            python manage.py test shop == python ./manage.py test --keepdb shop/
            bin/test sympy/core == python ./bin/test -C sympy/core/
            go test ./a -run 'A|B' == go test -v -count 1 -race --run='(B|A)' ./a/
            go test -tags integration ./x/... -run A == mise run test:integration -- -run A
            go test ./... == mise test
            cargo test == cargo +stable t -q -- --nocapture
            mvn test -Dtest=CartTest == ./mvnw -B -q clean test -D test=CartTest
            gradle test == ./gradlew clean check --info
            npx jest src/a.test.js == yarn jest --verbose ./src/a.test.js
            vitest == pnpm exec vitest run --reporter verbose
            node --test test == node --test --test-reporter spec ./test/
            npm test == npm run -s test | tail
            """)
    void respellings_give_one_scope(String one, String other) {
        assertThat(scope(other)).isEqualTo(scope(one));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " > ", quoteCharacter = '~', textBlock = """
            pytest > pytest tests
            pytest tests > pytest tests/a.py tests/b.py
            pytest tests/a.py > pytest tests/a.py -k total
            pytest > pytest -m slow
            pytest > pytest --lf
            python -m unittest tests.test_a > python -m unittest tests.test_a.Cart.test_total
            tests/runtests.py > tests/runtests.py forms
            bin/test sympy/core > bin/test sympy/core/tests/test_a.py -k one two
            tox > tox -e py312 -- tests/a.py
            go test ./... > go test ./a/...
            go test ./a/... > go test ./a
            go test ./a > go test -short ./a
            cargo test > cargo test -p cart --lib total
            mvn verify > mvn test
            mvn test -pl cart -am > mvn test -pl cart
            mvn test -Dtest=CartTest > mvn test -Dtest=CartTest#total
            gradle test > gradle :cart:test
            gradle test --tests shop.CartTest > gradle test --tests shop.CartTest.total
            jest > jest cart -t total
            node --test > node --test --test-name-pattern=total
            """)
    void a_wider_run_has_fewer_entries(String wide, String narrow) {
        assertThat(scope(narrow))
                .containsAll(scope(wide))
                .hasSizeGreaterThan(scope(wide).size());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " leaves ", quoteCharacter = '~', textBlock = """
            pytest a.py leaves pytest a.py b.py
            pytest tests leaves pytest tests_more
            pytest leaves pytest ../other/a.py
            pytest leaves python -m unittest
            pytest leaves ./unknown.sh
            go test ./... leaves go test -tags=integration ./...
            go test leaves go test ./a
            cargo test leaves cargo test --features slow
            mvn verify leaves mvn verify -Pslow
            gradle test leaves gradle integrationTest
            jest leaves jest -c e2e.config.js
            """)
    void a_run_that_may_lack_some_tests_is_no_subset(String pass, String failure) {
        assertThat(scope(failure).containsAll(scope(pass))).isFalse();
    }

    @Test
    void an_unknown_command_is_one_entry() {
        assertThat(scope("./verify.sh --all 'a b' | tail -3")).containsExactly("command:verify.sh --all 'a b'");
        assertThat(scope("pytest && go test")).containsExactly("command:pytest; go test");
    }

    @Test
    void paths_are_relative_to_the_workspace() {
        assertThat(COMMANDS.watch(
                                List.of("pytest", WORKSPACE.resolve("api/a.py").toString()), WORKSPACE, Path.of("web"))
                        .scope())
                .isEqualTo(COMMANDS.watch(List.of("pytest", "a.py"), WORKSPACE, Path.of("api"))
                        .scope());
    }

    @Test
    void a_here_document_is_not_a_command() {
        assertThat(scope("cat > run.sh <<'EOF'\npytest old\nEOF\npytest new")).isEqualTo(scope("pytest new"));
    }

    @Test
    void a_wrapper_that_is_not_one_command_is_refused() {
        assertThatThrownBy(() -> TestCommands.of(Map.of("a && b", "pytest")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("does not map one command");
    }

    @Property(tries = 2000, seed = "7")
    void any_text_is_some_command(@ForAll("shellWords") List<String> words) {
        assertThat(watch(String.join(" ", words)).finish(1).build().scope()).isNotEmpty();
    }

    @Property(tries = 1500, seed = "7")
    void a_damaged_line_is_some_command(@ForAll("damagedLines") String line) {
        assertThat(watch(line).finish(1).build().scope()).isNotEmpty();
    }

    @Property(tries = 500, seed = "7")
    void quoted_words_are_read_back_as_they_were(@ForAll("damagedLines") String word) {
        List<String> words = List.of("program", word, "");

        assertThat(Commands.builtIn()
                        .parse(Commands.quote(words), Folder.top(""))
                        .commands())
                .map(ShellCommand::words)
                .containsExactly(words);
    }

    /** At this size, work that grew with the square of the line would take minutes. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
        launchers         ¦ ~~       ¦ ~env ~                ¦ pytest
        folders           ¦ ~~       ¦ cd a-long-folder-name-that-repeats; ¦ pytest
        tests with logs   ¦ ~~       ¦ jest >a; cat b;       ¦ jest
        one shared runner ¦ ~~       ¦ go test;              ¦ go test
        a deep place      ¦ ~jest ~  ¦ a/a/a/a/              ¦ b.js
        a shell's option  ¦ sh -     ¦ cccccccccccccccc      ¦ 1 pytest
        a POM's name      ¦ mvn -f=  ¦ aaaaaaaaaaaaaaaa      ¦ /b test
        groups            ¦ ~~       ¦ (                     ¦ pytest
        """)
    void a_huge_line_is_read(String what, String start, String repeated, String end) {
        assertThat(scope(start + repeated.repeat(20_000) + end))
                .as(what)
                .isNotEmpty()
                .hasSizeLessThan(100);
    }

    @Provide
    Arbitrary<String> damagedLines() {
        return Damage.of(List.of(
                "cd a && A=b timeout 5 uv run python -m pytest a.py::C::t[x] -k 'a or b' 2>&1 | tail -3",
                "PYTEST_ADDOPTS='-k a' pytest b > log; cat log",
                "go test -tags=a,b -run 'T(a|b)' ./x/... y.go | grep -i fail",
                "cargo +nightly test -p a --lib name -- --skip b",
                "mvn -f a/pom.xml -pl a,b -Dtest=a.B#c -Pp verify; gradle :a:test --tests a.B.c",
                "npm --prefix a run -s jest -- a/b -t 'x|y'; vitest run a; node --test a.js",
                "python -m unittest discover -s a; python manage.py test a.b; bin/test a -k c; tox -e a -- -k b",
                "bash -ec 'set -o pipefail; (make test -- -k a) || { cat <<E\nx\nE\n}'"));
    }

    @Provide
    Arbitrary<List<String>> shellWords() {
        String words =
                "pytest go test mvn cargo gradle jest tox bin/test npm run python unittest timeout env cd sh make uv"
                        + " -m -k -c -run -D -C -- - --dir A=b '' ' \" ` \\ $( ( ) { } && || | & ; \n << > 2>&1 # :: [ .. / ,";
        return Arbitraries.of(words.split(" ")).list().ofMaxSize(9);
    }
}
