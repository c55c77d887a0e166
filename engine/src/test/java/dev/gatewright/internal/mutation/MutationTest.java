package dev.gatewright.internal.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Mutants;
import dev.gatewright.internal.cases.CaseRun;
import dev.gatewright.internal.compile.PackCompiler;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class MutationTest {
    private static final String RULES = """
            declare Count
                n : long
            end

            rule "counting starts" salience 2
            when
                exists Rollback() // (a < b || c)
            then
                insert(new Count(0));
            end

            rule "counting stops" salience 1
            when
                Count(n < 3, $n : n)
            then
                insert(new Count($n + 1));
            end

            rule "a file with lines blocks"
                @finding("lines") @effect("block") @remedy("Empty it.")
            when
                exists File($path : path)
                File(lines != null, lines.intValue() > 1, path == "a<b" || (path == "b" && exists == true), $path : path)
                (Rollback() or CompletionClaim())
                accumulate(Count(); $counts : count(); $counts >= 4)
                eval($path.length() > 0)
            then
                findings.about($path);
            end
            """;
    private static final String CASES = """
            - name: it
              facts:
                - {type: rollback}
                - {type: file, path: a<b, bytes: 1, lines: 2}
                - {type: file, path: unknown, bytes: 1}
              expect: {decision: block, findings: [{code: lines, effect: block, subject: a<b}]}
            """;
    private static final String FATES = """
            KILLED 5 without the rule
            SURVIVED 7 without `exists Rollback()`
            KILLED 12 without the rule
            KILLED 14 without `n < 3`
            SURVIVED 14 `<=` for the `<` in `n < 3`
            KILLED 19 without the rule
            SURVIVED 22 without `exists File($path : path)`
            INVALID 23 without `File(lines != null, lines.intValue() > 1, path == "a<b" || (path == "b" && exists == true), $path : path)`
            KILLED 23 without `lines != null`
            SURVIVED 23 without `lines.intValue() > 1`
            SURVIVED 23 `>=` for the `>` in `lines.intValue() > 1`
            SURVIVED 23 without `path == "a<b" || (path == "b" && exists == true)`
            KILLED 23 without `path == "a<b"`
            SURVIVED 23 without `(path == "b" && exists == true)`
            SURVIVED 23 without `path == "b"`
            SURVIVED 23 without `exists == true`
            SURVIVED 24 without `(Rollback() or CompletionClaim())`
            KILLED 24 without `Rollback()`
            SURVIVED 24 without `CompletionClaim()`
            SURVIVED 25 without `accumulate(Count(); $counts : count(); $counts >= 4)`
            SURVIVED 25 without `$counts >= 4`
            KILLED 25 `>` for the `>=` in `$counts >= 4`
            SURVIVED 26 without `eval($path.length() > 0)`
            SURVIVED 26 `>=` for the `>` in `$path.length() > 0`
            """;

    @Test
    void tries_each_mutant_alone_and_kills_one_that_throws_or_loops() {
        PackSource source = new PackSource(List.of(
                file("g/gate.yaml", "{summary: A test., applies_to: [file]}"),
                file("g/g.drl", RULES),
                file("g/cases.yaml", CASES)));
        CaseRun run = CaseRun.of(PackCompiler.compileVariant(source).load(source));
        assertThat(run.problems()).isEmpty();

        var fates = new Mutation(run, List.of("g"), EnumSet.allOf(Mutants.Kind.class)).run(() -> {});

        assertThat(fates.entrySet())
                .extracting(entry -> entry.getValue() + " " + entry.getKey().line() + " "
                        + entry.getKey().change())
                .containsExactlyElementsOf(FATES.lines().toList());
    }

    private static PackFile file(String path, String text) {
        return new PackFile(path, path, text);
    }
}
