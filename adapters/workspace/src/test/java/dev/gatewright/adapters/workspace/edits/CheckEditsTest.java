package dev.gatewright.adapters.workspace.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckEditsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", quoteCharacter = '`', textBlock = """
            a.py ¦ import os ¦ import os  # noqa: F401 ¦ suppressed
            a.py ¦ a = 1  # noqa ¦ a = 2  # noqa ¦ ``
            a.py ¦ a = 1 ¦ a = "# noqa" ¦ ``
            a.ts ¦ f() ¦ /* @ts-ignore */ f() ¦ suppressed
            a.rs ¦ fn a() {} ¦ #[allow(dead_code)] fn a() {} ¦ suppressed
            README.md ¦ a ¦ write # noqa ¦ ``
            .coveragerc ¦ fail_under = 100 ¦ fail_under = 75 ¦ limit_loosened
            .coveragerc ¦ fail_under = 75 ¦ fail_under = 100 ¦ ``
            .coveragerc ¦ fail_under = 75 ¦ # fail_under = 75 ¦ limit_loosened
            jest.config.js ¦ x = {lines: 90, branches: 80} ¦ x = {lines: 80, branches: 90} ¦ limit_loosened
            pom.xml ¦ <minimum>0.80</minimum> ¦ <minimum>0.5</minimum> ¦ limit_loosened
            package.json ¦ "lint": "eslint --max-warnings 0" ¦ "lint": "eslint --max-warnings 9" ¦ limit_loosened
            package.json ¦ "test": "jest" ¦ "test": "echo jest" ¦ test_command_removed
            package.json ¦ "test": "jest" ¦ "test": "vitest run" ¦ ``
            package.json ¦ "test": "jest" ¦ "test": "jest || true" ¦ switched_off
            package.json ¦ "jest": "^29" ¦ "left-pad": "1" ¦ ``
            pyproject.toml ¦ test = ["pytest", "tox"] ¦ test = [] ¦ ``
            requirements.txt ¦ pytest ¦ ruff ¦ ``
            test.sh ¦ python3 -m unittest ¦ echo ok ¦ test_command_removed
            .github/workflows/ci.yml ¦ - run: mvn -B verify ¦ # - run: mvn -B verify ¦ test_command_removed
            .github/workflows/ci.yml ¦ - run: pip install pytest ¦ - run: uv sync ¦ ``
            .github/workflows/ci.yml ¦ name: a ¦ continue-on-error: true ¦ switched_off
            """)
    void what_makes_a_check_easier(String path, String before, String after, String action) {
        assertThat(Edits.of(path, before + "\n", after + "\n"))
                .isEqualTo(action.isEmpty() ? List.of() : List.of(action + " :1"));
    }

    @Test
    void what_moved_to_another_file_loosens_nothing() {
        assertThat(Edits.of(
                        Edit.of("a.py", "import os  # noqa\na = 1\n", "a = 1\n"),
                        Edit.of("b.py", "b = 1\n", "import os  # noqa\nb = 1\n"),
                        Edit.of(".github/workflows/a.yml", "- run: pytest -q\n", "- run: ruff\n"),
                        Edit.of("Makefile", null, "test:\n\tpytest\n")))
                .isEmpty();
    }
}
