package dev.gatewright.adapters.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.errors.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInRunnersTest {
    private static final Path FILES = Path.of("src/main/resources/dev/gatewright/runners");

    static Stream<String> names() {
        return Runners.builtIn().list().stream().map(Runners.Entry::name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void each_has_samples_that_read_as_expected(String name) {
        List<Optional<Problem>> results = Runners.builtIn().test(name);

        assertThat(results).isNotEmpty();
        assertThat(results.stream().flatMap(Optional::stream)).isEmpty();
    }

    @Test
    void the_index_names_every_file_and_each_passes_the_checks_on_a_project_s_file() {
        Runners asProjects = Runners.builtIn().with(Runners.filesIn(FILES));

        assertThat(asProjects.list())
                .allMatch(runner -> !runner.source().isEmpty())
                .hasSameSizeAs(Runners.builtIn().list());
    }
}
