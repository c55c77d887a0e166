package dev.gatewright.adapters.reports.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportWatchTest {
    @TempDir
    Path folder;

    private Path report(String path, String test) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), "<testsuite><testcase name='" + test + "'/></testsuite>");
    }

    @Test
    void only_what_the_run_wrote_is_read() throws IOException {
        report("stale.xml", "stale");
        report("again.xml", "old");
        ReportWatch watch = ReportWatch.start(folder, List.of("**/*.xml", "./logs/"));
        assertThat(watch.results()).isEmpty();

        report("again.xml", "rewritten");
        report("deep/er/new.xml", "new");
        report("unmatched.txt", "unmatched");
        Files.setLastModifiedTime(report("copied.xml", "copied"), FileTime.fromMillis(0));
        Files.writeString(report("logs/tap", ""), "1..1\nok 1 - tap");

        assertThat(watch.results().orElseThrow().passedTests()).containsExactly("rewritten", "new", "tap");
    }

    @Test
    void a_damaged_report_and_a_malformed_glob_are_refused() throws IOException {
        ReportWatch watch = ReportWatch.start(folder, List.of(folder + "/r.xml"));
        Files.createFile(folder.resolve("r.xml"));

        assertThatThrownBy(watch::results).hasMessageContaining("it is empty");
        assertThatThrownBy(() -> ReportWatch.start(folder, List.of("[a"))).hasMessageContaining("not a valid glob");
    }
}
