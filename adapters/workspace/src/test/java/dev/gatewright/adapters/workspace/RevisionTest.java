package dev.gatewright.adapters.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RevisionTest {
    @TempDir
    Path root;

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    private String revision(String folder) {
        return WorkingFolder.at(root.resolve(folder)).revision();
    }

    private boolean counts(String folder, String path) throws IOException {
        String before = revision(folder);
        write(folder + "/" + path, "edited");
        return !revision(folder).equals(before);
    }

    /** A version 2 index with one entry. */
    private void track(String path) throws IOException {
        byte[] name = path.getBytes(UTF_8);
        ByteBuffer index = ByteBuffer.allocate(200);
        index.put("DIRC".getBytes(UTF_8)).putInt(2).putInt(1).put(new byte[60]);
        index.putShort((short) name.length).put(name);
        Files.write(write(".git/index", ""), index.array());
    }

    @Test
    void the_revision_is_of_paths_and_bytes_alone() throws IOException {
        write("one/src/a.py", "x");
        Files.setLastModifiedTime(write("two/src/a.py", "x"), FileTime.fromMillis(0));
        Files.createDirectories(root.resolve("two/empty"));
        write("renamed/src/b.py", "x");
        write("edited/src/a.py", "y");

        assertThat(revision("one"))
                .isEqualTo("sha256:40f1904a152521ccf0c79b1109e2f01482877b9e7a0493959c93194086aa0a20")
                .isEqualTo(revision("two"))
                .isNotIn(revision("renamed"), revision("edited"));
    }

    @ParameterizedTest
    @CsvSource({
        "src/a.py, true",
        "README.md, false",
        "src/NOTES.md, false",
        "docs/conf.py, false",
        "src/docs/view.py, true",
        ".git/HEAD, false",
        ".gatewright/journal.jsonl, false",
        "src/__pycache__/a.cpython-312.pyc, false",
        ".pytest_cache/v/cache/lastfailed, false",
        "web/node_modules/x/index.js, false",
        "src/.a.py.swp, false",
        "src/a.py~, false",
        "src/a.py.bak, false",
        "src/target/Aim.java, true",
        "../elsewhere.py, false"
    })
    void the_filter_says_by_name_what_the_revision_covers(String path, boolean counts) throws IOException {
        write("work/main.py", "");

        assertThat(RevisionFilter.defaults().counts(path)).isEqualTo(counts);
        assertThat(counts("work", path)).isEqualTo(counts);
    }

    @Test
    void given_globs_replace_the_default_ones() {
        RevisionFilter filter = RevisionFilter.excluding(List.of("./out/**", "**/*.log", "!node_modules/", "!.git"));

        assertThat(List.of("README.md", "node_modules/a.js", "src/out/a")).allMatch(filter::counts);
        assertThat(List.of("out\\a\\b", "a.log", ".git/HEAD", "/etc/passwd")).noneMatch(filter::counts);
    }

    @Test
    void a_build_folder_is_known_by_the_files_beside_or_in_it() throws IOException {
        write("pom.xml", "");
        write("env/pyvenv.cfg", "");

        assertThat(counts(".", "target/classes/A.class")).isFalse();
        assertThat(counts(".", "env/lib/six.py")).isFalse();
        assertThat(counts(".", "build/release.sh")).isTrue();
    }

    @Test
    void the_nearest_gitignore_wins() throws IOException {
        write(".gitignore", "\uFEFF*.log\r\n/out/\r\n[broken\r\n");
        write("sub/.gitignore", "!keep.log\n/local\n");

        assertThat(counts(".", "sub/a.log")).isFalse();
        assertThat(counts(".", "out/a")).isFalse();
        assertThat(counts(".", "sub/local")).isFalse();
        assertThat(counts(".", "sub/keep.log")).isTrue();
        assertThat(counts(".", "sub/out/a")).isTrue();
        assertThat(counts(".", "local")).isTrue();
    }

    @Test
    void a_tracked_file_counts_although_it_is_ignored() throws IOException {
        write(".gitignore", "lib/\n");
        track("lib/core.py");

        assertThat(counts(".", "lib/core.py")).isTrue();
        assertThat(counts(".", "lib/other.py")).isFalse();
    }

    @Test
    void a_repository_around_the_folder_is_heard_only_if_it_tracks_something_there() throws IOException {
        write(".gitignore", "*.gen\n");
        track("member/a.py");
        write("member/a.py", "");
        write("stranger/a.py", "");

        assertThat(counts("member", "b.gen")).isFalse();
        assertThat(counts("stranger", "b.gen")).isTrue();
    }

    @Test
    void a_link_counts_as_the_text_of_its_target() throws IOException {
        write("work/a", "");
        Path link = Files.createSymbolicLink(root.resolve("work/link"), Path.of(".."));
        assertThat(counts("work", "../outside")).isFalse();

        String before = revision("work");
        Files.delete(link);
        Files.createSymbolicLink(link, Path.of("nowhere"));
        assertThat(revision("work")).isNotEqualTo(before);
    }

    @Test
    void what_cannot_be_read_has_no_revision() throws IOException {
        assertThatThrownBy(() -> revision("missing")).hasMessageContaining("no such file or folder");
        write(".git/index", "DIRC");
        assertThatThrownBy(() -> revision(".")).hasMessageContaining("git's index is damaged");
    }
}
