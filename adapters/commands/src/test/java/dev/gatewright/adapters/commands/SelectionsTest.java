package dev.gatewright.adapters.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.facts.Containment;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In an output, ⏎ ends a line. */
class SelectionsTest {
    private static final String RED = "1 failed, 1 passed in 0.1s⏎FAIL\tm/a\t0.1s⏎Tests: 1 failed, 1 total";
    private static final String GREEN = "2 passed in 0.1s⏎ok \tm/a\t0.1s⏎Tests: 2 passed, 2 total";
    private static final String JEST_RED = "Tests: 1 failed, 1 total";
    private static final String JEST_GREEN = "Tests: 1 passed, 1 total";

    private final List<Fact> history = new ArrayList<>();

    private Fact ran(String line, int exitCode, String printed) {
        CommandOutput output =
                Commands.builtIn().parse(line, Folder.top("/shop")).watch();
        printed.replace('⏎', '\n').lines().forEach(output::line);
        Fact fact = output.finish(exitCode).get(0).toFact();
        history.add(fact);
        return fact;
    }

    private List<Containment> containments() {
        return Selections.of(history).containments().stream()
                .map(Containment.class::cast)
                .toList();
    }

    /** What the last run contains of the first, by its scope or by a containment. */
    private String covered() {
        Object inner = history.get(0).toMap().get("scope");
        List<?> outer = (List<?>)
                Objects.requireNonNull(history.get(history.size() - 1).toMap().get("scope"));
        if (inner instanceof List<?> entries && entries.containsAll(outer)) {
            return "all";
        }
        return containments().stream()
                .filter(one -> one.inner().equals(inner) && one.outer().equals(outer))
                .map(one ->
                        one.codeOnly() ? "code" : one.parts() > 1 ? "part " + one.part() + " of " + one.parts() : "all")
                .findFirst()
                .orElse("nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytest a.py ¦ pytest a.py b.py ¦ all
            pytest a.py b.py ¦ pytest b.py ¦ part 2 of 2
            pytest a.py -k total_eur ¦ pytest a.py -k 'total or tax' ¦ all
            pytest a.py::test_total ¦ pytest a.py -k total ¦ all
            pytest /shop/a.py ¦ cd /shop && python -m pytest a.py ¦ all
            go test ./a -run 'TestCart_A|TestCart_B' ¦ go test ./a -run TestCart ¦ all
            go test ./... ¦ go test -tags=integration -race ./... ¦ all
            go test ./a/... ¦ go test ./a ¦ all
            npm test -- cart ¦ npm test ¦ all
            npm test ¦ yarn test ¦ all
            pnpm --filter cart test ¦ pnpm -r test ¦ all
            pnpm --filter @shop/cart test ¦ cd packages/cart && pnpm test ¦ all
            pytest ¦ docker compose exec -T web pytest ¦ all
            pytest a.py ¦ R=/shop; cd $R && pytest "${R}/a.py" ¦ all
            pytest a.py ¦ export RUN='python -m pytest'; $RUN ¦ all
            for f in a b; do pytest $f.py; done ¦ pytest ¦ all
            T=a.py; pytest $T ¦ T=b.py; pytest $T ¦ nothing
            for f in a b; do pytest $f.py; done ¦ for f in b c; do pytest $f.py; done ¦ nothing
            pytest a.py ¦ T=a.py; pytest '$T' ¦ nothing
            pytest a.py ¦ T=a.py pytest $T ¦ nothing
            pytest a.py ¦ T=a.py; declare T=b.py; pytest $T ¦ nothing
            pytest a.py ¦ T=a; T+=b; pytest $T.py ¦ nothing
            pytest a.py ¦ (T=a.py); pytest $T ¦ nothing
            pytest a.py ¦ T=b.py; test -f x && T=a.py; pytest $T ¦ nothing
            docker compose exec api pytest ¦ docker compose exec web pytest ¦ nothing
            pnpm --filter cart test ¦ pnpm --filter tax test ¦ nothing
            npm test ¦ npm test -- cart ¦ nothing
            npm run test:e2e ¦ npm test ¦ nothing
            pytest ¦ export PYTEST_ADDOPTS='-k a'; pytest ¦ nothing
            make test ¦ TESTS=a make test ¦ nothing
            pytest a.py -k total ¦ pytest a.py -k total_eur ¦ nothing
            pytest a.py -k 'not total' ¦ pytest a.py -k total ¦ nothing
            go test ./a -run TestCart/tax ¦ go test ./a -run tax ¦ nothing
            go test -tags=integration ./... ¦ go test ./... ¦ nothing
            """)
    void a_pass_contains_what_it_evidently_selects(String failure, String pass, String covered) {
        boolean isTask = failure.contains("npm") || failure.contains("make");
        ran(failure, 1, isTask ? JEST_RED : RED);
        ran(pass, 0, isTask ? JEST_GREEN : GREEN);

        assertThat(covered()).isEqualTo(covered);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            jest src/cart ¦ npm run unit ¦ > shop@1 unit⏎> jest src/⏎ ¦ all
            jest src/cart ¦ npm test ¦ > shop@1 test⏎> jest src/tax⏎ ¦ nothing
            jest src/cart ¦ npm run validate ¦ ~~ ¦ all
            jest src/cart ¦ npm run test:e2e ¦ ~~ ¦ nothing
            jest src/cart ¦ npm test -w tax ¦ > tax@1 test⏎> jest⏎ ¦ nothing
            jest src/cart ¦ make check ¦ eslint .⏎jest⏎ ¦ all
            """)
    void a_task_stands_for_what_it_echoes_or_by_custom_runs(String failure, String task, String echo, String covered) {
        ran(failure, 1, JEST_RED);
        ran(task, 0, echo + JEST_GREEN);

        assertThat(covered()).isEqualTo(covered);
    }

    @Test
    void an_echo_that_a_pipe_cut_off_is_known_from_another_run() {
        ran("mise run test:unit | tail -1", 0, "FAIL\tm/a\t0.1s");
        ran("mise run test:unit", 1, "[test:unit] $ go test ./a/...⏎FAIL\tm/a\t0.1s");
        ran("go test ./...", 0, GREEN);

        assertThat(covered()).isEqualTo("all");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            pytest ¦ __ ERROR collecting a.py __⏎1 error in 0.1s ¦ pytest -k total ¦ code
            pytest ¦ __ ERROR collecting a.py __⏎1 error in 0.1s ¦ pytest b.py ¦ nothing
            pytest ¦ __ ERROR collecting a.py __⏎1 error in 0.1s ¦ pytest --ignore a.py ¦ nothing
            pytest ¦ 1 failed in 0.1s ¦ pytest -k total ¦ nothing
            python -m unittest tests.a ¦ Traceback (most recent call last): ¦ pytest tests/a.py::total ¦ code
            go test ./a ¦ FAIL\tm/a [build failed] ¦ go test ./a -run TestA ¦ code
            go build ./... ¦ a/a.go:1:1: undefined: x ¦ go test ./... -run TestA ¦ code
            go vet ./... ¦ a/a.go:1:1: unreachable code ¦ go test ./... ¦ nothing
            """)
    void code_that_did_not_load_is_contained_in_any_run_that_loads_it_all(
            String failure, String output, String pass, String covered) {
        ran(failure, 1, output);
        ran(pass, 0, GREEN);

        assertThat(covered()).isEqualTo(covered);
    }

    @Test
    void a_containment_that_the_history_has_is_not_given_again() {
        ran("pytest a.py", 1, RED);
        ran("pytest a.py b.py", 0, GREEN);
        history.addAll(containments());

        assertThat(history).hasSize(3);
        assertThat(containments()).isEmpty();
    }

    @Test
    void a_fact_whose_reach_is_not_understood_contains_nothing() {
        ran("pytest a.py", 1, RED);
        history.add(SuiteRun.builder()
                .exitCode(0)
                .meta(Map.of("reach", Map.of("is", List.of(List.of()), "result", "passed")))
                .build());

        assertThat(containments()).isEmpty();
    }
}
