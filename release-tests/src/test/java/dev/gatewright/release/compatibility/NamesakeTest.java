package dev.gatewright.release.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.release.InProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An added gate of format 1 keeps the names and fields that the built-in gates and facts have taken since. */
class NamesakeTest {
    @Test
    void it_keeps_its_types_and_its_fields(@TempDir Path project) throws IOException {
        Path gate = Files.createDirectories(project.resolve("ours/churn"));
        Files.writeString(gate.resolve("gate.yaml"), "{summary: Little changes., applies_to: [file_change]}");
        Files.writeString(gate.resolve("churn.drl"), """
                declare FileChange @input
                    path : String
                    kind : long
                end
                declare TestEdit
                    path : String
                end
                rule "a large change is an edit" @owns("FileChange.kind") salience 1
                when FileChange(kind > 9, $path : path) then insert(new TestEdit($path)); end
                rule "an edit beside skipped tests blocks" @owns("SuiteRun.skipped")
                    @finding("churn") @effect("block") @remedy("Less.")
                when $edit : TestEdit() SuiteRun(skipped > 0) then findings.about($edit.getPath()); end
                """);
        Files.writeString(project.resolve("facts.jsonl"), """
                {"type": "file_change", "path": "a.py", "kind": 10}
                {"type": "suite_run", "exit_code": 0, "passed": 1, "skipped": 1}
                """);

        InProcess.Result check = InProcess.run(project, "check facts.jsonl --add-rules ours");

        assertThat(check.out()).as(check.err()).contains("block churn (churn, about a.py)");
    }
}
