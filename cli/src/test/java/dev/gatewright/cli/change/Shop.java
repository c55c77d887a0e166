package dev.gatewright.cli.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A small repository with two parts, whose test scripts print what pytest does. */
final class Shop {
    static final String TEST = "def test_total():\n    assert total() == 3\n";
    static final String POLICY = """
            checks:
              api: {paths: [api/**], run: sh api/test.sh, full: true}
              web: {paths: [web/**], run: sh web/test.sh}
            protect: [migrations/**]
            """;
    static final String PASSES = "echo '==== 2 passed in 0.01s ===='\n";
    static final String FAILS = """
            echo 'FAILED api/test_cart.py::test_total - assert 4 == 3'
            echo '==== 1 failed, 1 passed in 0.01s ===='
            exit 1
            """;

    final Cli cli;
    private final Path folder;

    Shop(Path folder) {
        this.folder = folder;
        cli = Cli.in(folder)
                .variable("PATH", System.getenv("PATH"))
                .file("api/cart.py", "total = 3\n")
                .file("api/test_cart.py", TEST)
                .file("api/test.sh", PASSES)
                .file("web/app.js", "show(3)\n")
                .file("web/test.sh", PASSES)
                .file("migrations/1.sql", "create table a;\n")
                .file("README.md", "A shop.\n");
    }

    Shop with(String config) {
        cli.file(".gatewright/config.yaml", config);
        return this;
    }

    Shop commit() throws Exception {
        ProcessBuilder git = new ProcessBuilder(
                "sh",
                "-c",
                "git -c init.defaultBranch=main init -q && git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm work");
        git.environment()
                .putAll(Map.of("GIT_CONFIG_GLOBAL", folder.resolve("none").toString(), "GIT_CONFIG_NOSYSTEM", "1"));
        assertThat(git.directory(folder.toFile()).inheritIO().start().waitFor()).isZero();
        return this;
    }

    /** Each finding of a command's verdict, as its effect, code and subject. */
    List<String> findings(String... arguments) {
        Cli.Result result = cli.run(Stream.concat(Stream.of(arguments), Stream.of("--format", "json"))
                .toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isNotEqualTo(1);
        return result.json().get("findings").items().stream()
                .map(finding ->
                        finding.get("effect").text() + " " + finding.get("code").text() + " "
                                + finding.get("subject").text())
                .toList();
    }
}
