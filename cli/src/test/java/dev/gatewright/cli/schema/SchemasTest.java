package dev.gatewright.cli.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gatewright.cli.Cli;
import dev.gatewright.cli.examples.Programs;
import dev.gatewright.cli.listing.CoverageGate;
import dev.gatewright.facts.FactType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemasTest {
    private static final String EVERY_TYPE = """
            {"type": "suite_run", "suite": "unit", "failed_tests": ["a"], "ref": "try.xml", "meta": {"k": [1]}}
            {"type": "workspace", "revision": "r"}
            {"type": "containment", "outer": [], "inner": ["a"]}
            {"type": "run_under_way", "command": "pytest"}
            {"type": "change_base", "name": "main"}
            {"type": "file_change", "path": "a.py", "status": "added", "kind": "test_config"}
            {"type": "test_edit", "path": "a.py", "line": 1, "action": "expected_to_fail"}
            {"type": "check_edit", "path": "a.py", "line": 1, "action": "suppressed"}
            {"type": "past_revision", "revision": "r", "changed_after": ["a.py"]}
            {"type": "required_check", "name": "api", "command": "pytest"}
            {"type": "check_match", "check": "api", "command": "pytest"}
            {"type": "protected_file", "path": "a.sql", "content": "deleted"}
            {"type": "file_approval", "path": "a.sql", "content": "deleted", "by": "me"}
            {"type": "session", "session": "s", "launched_at": "2026-08-01 10:00:00+02:00"}
            {"type": "artifact", "session": "s", "path": "a.md", "modified_at": "2026-08-01T10:00:00Z", "status": "done"}
            {"type": "hook_event", "session": "s", "event": "Stop"}
            {"type": "pane_log", "session": "s", "bytes": 0}
            {"type": "session_end", "session": "s", "outcome": "KILLED"}
            {"type": "build_cycle", "errors": [{"rule": "TS1", "file": "a.ts", "line": 3}]}
            {"type": "rollback"}
            {"type": "workflow_event", "eventNo": 1, "event": "started", "task": "t", "attempt": 1}
            {"type": "attempt_record", "event_no": 2, "task": "t", "attempt": 1, "outcome": "cancelled"}
            {"type": "task_state", "task": "t", "status": "running"}
            {"type": "step", "step": "p", "outputs": ["o.csv"]}
            {"type": "step_start", "step": "p"}
            {"type": "step_result", "step": "p"}
            {"type": "step_score", "step": "p", "attempt": 1, "rubric": "r", "score": 0.5}
            {"type": "file", "path": "o.csv", "bytes": 0}
            {"type": "completion_claim"}
            {"type": "waiver", "code": "shadowing", "subject": "unit", "by": "ana", "reason": "known"}
            """;

    @TempDir
    Path folder;

    private static Schema schema(String text) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text, InputFormat.JSON);
    }

    private static String doc(String path) throws IOException {
        return Files.readString(Path.of("../docs", path));
    }

    private static List<?> faults(Schema schema, String json) {
        return schema.validate(
                json, InputFormat.JSON, run -> run.executionConfig(config -> config.formatAssertionsEnabled(true)));
    }

    @Test
    void the_schema_in_docs_is_that_of_the_fact_types() throws IOException {
        assertThat(doc("schemas/fact.schema.json"))
                .withFailMessage("it is stale; run: ./gatewright schema > docs/schemas/fact.schema.json")
                .isEqualTo(Cli.in(folder).run("schema").out());
    }

    @Test
    void the_clients_types_are_those_of_the_schemas() throws Exception {
        Programs.need("python3");

        assertThat(Programs.run(new ProcessBuilder("python3", "../clients/generate.py", "--check")))
                .isEqualTo(new Programs.Run(0, ""));
    }

    @Test
    void the_tables_in_docs_are_those_of_the_fact_types() throws IOException {
        assertThat(doc("facts-and-verdicts.md"))
                .withFailMessage(
                        "docs/facts-and-verdicts.md is stale; end it with the output of: ./gatewright schema --format markdown")
                .endsWith(Cli.in(folder).run("schema", "--format", "markdown").out());
    }

    @Test
    void every_type_of_fact_is_written_as_the_schema_says() throws IOException {
        Schema schema = schema(doc("schemas/fact.schema.json"));

        assertThat(Cli.in(folder).input(EVERY_TYPE).run("facts", "-").out().lines())
                .hasSameSizeAs(FactType.builtIn())
                .allSatisfy(fact -> assertThat(faults(schema, fact)).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'type': 'suite'}",
                "{'type': 'rollback', 'revision': 'r'}",
                "{'type': 'workspace'}",
                "{'type': 'workspace', 'revision': ''}",
                "{'type': 'suite_run', 'exit_code': '1'}",
                "{'type': 'step', 'step': 's', 'max_attempts': 0}",
                "{'type': 'session_end', 'session': 's', 'outcome': 'fine'}",
                "{'type': 'session', 'session': 's', 'launched_at': 'today'}",
                "{'type': 'build_cycle', 'errors': [{'key': 'k', 'column': 1}]}"
            })
    void the_schema_refuses_what_the_reader_refuses(String written) throws IOException {
        String fact = written.replace('\'', '"');

        assertThat(faults(schema(doc("schemas/fact.schema.json")), fact)).isNotEmpty();
        assertThat(Cli.in(folder).input(fact).run("check", "-").exit()).isOne();
    }

    @Test
    void a_packs_own_types_are_in_its_schema() {
        Schema schema = schema(CoverageGate.write(Cli.in(folder))
                .run("schema", "--rules", "gates")
                .out());

        assertThat(faults(schema, "{\"type\": \"coverage\", \"suite\": \"a\", \"percent\": 1.5}"))
                .isEmpty();
        assertThat(faults(schema, "{\"type\": \"coverage\", \"suite\": \"a\"}")).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--notes",
                "--subject=unit",
                "--subject=nobody",
                "--set=pinning.mode=off",
                "--set=near-green.mode=warn",
                "--each"
            })
    void a_verdict_has_what_its_schema_says_and_nothing_else(String option) throws IOException {
        Schema closed = schema(doc("schemas/verdict.schema.json")
                .replace("\"required\":", "\"additionalProperties\": false, \"required\":"));
        String verdict = Cli.in(folder)
                .file("run.jsonl", EVERY_TYPE)
                .run("check", "run.jsonl", "--format=json", option)
                .out();

        assertThat(faults(closed, verdict)).isEmpty();
        assertThat(faults(closed, verdict.replace("\"effect\":", "\"result\":")))
                .isNotEmpty();
    }
}
