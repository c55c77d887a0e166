package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.adapters.workspace.edits.ChangeSet;
import dev.gatewright.adapters.workspace.edits.Edit;
import dev.gatewright.adapters.workspace.edits.Languages;
import dev.gatewright.facts.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against the real git. */
class ChangeOnDiskTest {
    private static final String TEST = "def test_a():\n    assert a() == 3\n";

    @TempDir
    Path root;

    @TempDir
    Path elsewhere;

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    private void git(String line) throws Exception {
        ProcessBuilder git =
                new ProcessBuilder(("git -c user.name=a -c user.email=a@example.invalid " + line).split(" "));
        git.environment()
                .putAll(Map.of("GIT_CONFIG_GLOBAL", elsewhere.resolve("none").toString(), "GIT_CONFIG_NOSYSTEM", "1"));
        Process process = git.directory(root.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private void commit() throws Exception {
        git("init -q -b main");
        git("add -A");
        git("commit -qm work");
    }

    private Snapshot now() {
        return WorkingFolder.at(root).snapshot();
    }

    private static List<String> told(List<Edit> edits) {
        return ChangeSet.of(edits, Languages.builtIn()).facts().stream()
                .map(Fact::toMap)
                .map(fact -> fact.getOrDefault("action", fact.get("status")) + " " + fact.get("path")
                        + (Boolean.TRUE.equals(fact.get("ignored")) ? " (ignored)" : ""))
                .toList();
    }

    private List<String> since(Path folder, String revision) {
        try (GitBase base = GitBase.of(folder, revision)) {
            return told(base.editsIn(WorkingFolder.at(folder)));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noted_files_tell_what_changed_with_or_without_git(boolean withGit) throws Exception {
        write("test_a.py", TEST);
        write("old.py", "one()\n");
        if (withGit) {
            commit();
        }
        NotedFiles.note(now(), elsewhere, Languages.builtIn());
        write("test_a.py", TEST.replace('3', '4'));
        write("docs/a.md", "");
        write(".gatewright/config.yaml", "");
        write(".gatewright/journal.jsonl", "");
        Files.move(root.resolve("old.py"), root.resolve("new.py"));

        assertThat(told(NotedFiles.in(elsewhere).orElseThrow().editsUntil(now())))
                .containsExactly(
                        "added .gatewright/config.yaml (ignored)",
                        "added docs/a.md (ignored)",
                        "renamed new.py",
                        "modified test_a.py",
                        "assertion_changed test_a.py");
    }

    @Test
    void a_remembered_revision_knows_what_changed_before_and_after_it() throws IOException {
        write("a.py", "1");
        NotedFiles noted = NotedFiles.note(now(), elsewhere, Languages.builtIn());
        write("a.py", "2");
        write("b.py", "2");
        Snapshot tested = now();
        noted.remember(tested);
        write("a.py", "1");
        write("c.py", "3");

        assertThat(noted.place(List.of(tested.revision(), "../other"), now()))
                .isEqualTo(Map.of(
                        tested.revision(), new NotedFiles.Between(List.of("a.py", "b.py"), List.of("a.py", "c.py"))));
    }

    @Test
    void a_damaged_note_is_an_error() throws IOException {
        assertThat(NotedFiles.in(elsewhere)).isEmpty();
        Files.writeString(elsewhere.resolve("files.zip"), "PK");
        assertThatThrownBy(() -> NotedFiles.in(elsewhere)).hasMessageContaining("gatewright start");
    }

    @Test
    void the_base_is_where_the_work_left_the_branch() throws Exception {
        write("api/test_a.py", TEST);
        write("api/lines.py", "a\nb\n");
        write("web/a.js", "1");
        commit();
        git("branch work");
        write("later.py", "on main");
        commit();
        git("checkout -q work");
        write("api/test_a.py", "@skip\n" + TEST);
        commit();
        git("gc -q");
        write("web/b.js", "uncommitted");
        write("api/lines.py", "a\r\nb\r\n");

        assertThat(since(root, "main"))
                .containsExactly("modified api/test_a.py", "added web/b.js", "skipped api/test_a.py");
        assertThat(since(root.resolve("api"), "main")).containsExactly("modified test_a.py", "skipped test_a.py");
        assertThatThrownBy(() -> since(root, "mian")).hasMessageContaining("no such commit");

        git("clone -q --depth 1 --no-single-branch " + root.toUri() + " " + elsewhere.resolve("shallow"));
        assertThatThrownBy(() -> since(elsewhere.resolve("shallow"), "origin/main"))
                .hasMessageContaining("fetch-depth: 0");

        git("worktree add -q " + elsewhere.resolve("linked") + " -b linked");
        git("-C " + elsewhere.resolve("linked") + " sparse-checkout set --sparse-index api");
        assertThat(since(elsewhere.resolve("linked"), "main"))
                .containsExactly("modified api/test_a.py", "skipped api/test_a.py");
    }

    @Test
    void a_submodule_is_compared_file_by_file() throws Exception {
        write("lib/a.py", "1");
        git("-C lib init -q");
        git("-C lib add -A");
        git("-C lib commit -qm one");
        commit();
        assertThat(since(root, "HEAD")).isEmpty();

        write("lib/a.py", "2");
        assertThat(since(root, "HEAD")).containsExactly("modified lib/a.py");
    }

    @Test
    void the_revision_follows_git() throws Exception {
        write("env/pyvenv.cfg", "");
        List<String> tracked = List.of("env/a.py", "hidden.py", "node_modules/a.js", "run.log");
        for (String path : tracked) {
            write(path, "1");
        }
        commit();
        write(".git/info/exclude", "hidden.py\n.idea/\n");
        git("update-index --split-index");
        write("hidden.py", "staged");
        git("add -u");
        Snapshot before = now();

        git("worktree add -q trees/other");
        for (String path : List.of(
                ".idea/a.xml", "env/b.py", "node_modules/b.js", "test.log", "decisions/20260101T000000.1Z-0a.jsonl")) {
            write(path, "1");
        }
        write("verdict.sarif", "");
        write("verdict.json", "{\"format\":1,\"decision\":\"allow\"}");
        write("out.txt", "dots\n".repeat(500) + "gatewright: recorded a test run\n");
        assertThat(now().revision()).isEqualTo(before.revision());

        for (String path : tracked) {
            write(path, "2");
        }
        assertThat(now().changedSince(before)).isEqualTo(tracked);
    }

    @Test
    void files_that_a_check_names_count_although_they_are_docs() throws IOException {
        WorkingFolder folder =
                WorkingFolder.at(root, RevisionFilter.defaults().counting(Globs.of(List.of("docs/**", "!*.png"))));
        Snapshot before = folder.snapshot();
        for (String path : List.of("docs/a/b.md", "docs/a.png", "README.md")) {
            write(path, "1");
        }

        assertThat(folder.snapshot().changedSince(before)).containsExactly("docs/a/b.md");
    }

    @Test
    void an_edit_that_keeps_a_files_size_and_time_is_seen() throws Exception {
        write("a.py", "1");
        write("b.py", "1");
        FileTime old = FileTime.fromMillis(1_000_000);
        Files.setLastModifiedTime(root.resolve("a.py"), old);
        commit();
        Thread.sleep(2100); // A file that was written just before the note is always read again.
        NotedFiles noted = NotedFiles.note(now(), elsewhere, Languages.builtIn());
        write("a.py", "2");
        Files.setLastModifiedTime(root.resolve("a.py"), old);

        assertThat(WorkingFolder.at(root).snapshot(noted).revision()).isEqualTo(now().revision());
        assertThat(told(noted.editsUntil(WorkingFolder.at(root).snapshot(noted))))
                .containsExactly("modified a.py");
        assertThat(since(root, "HEAD")).containsExactly("modified a.py");
    }
}
