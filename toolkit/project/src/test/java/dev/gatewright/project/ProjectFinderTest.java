package dev.gatewright.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ProjectFinderTest {
    @ParameterizedTest
    @ValueSource(strings = {".git", ".gatewright"})
    void what_lies_in_a_shared_folder_claims_nothing_below_it(String mark, @TempDir Path above) throws IOException {
        Files.createDirectory(above.resolve(mark));
        Path below = Files.createDirectory(above.resolve("shop"));
        assertThat(Project.find(below).root().normalize()).isEqualTo(above);

        Files.setAttribute(above, "unix:mode", 01777);

        assertThat(Project.find(below).root().normalize()).isEqualTo(below);
        assertThat(Project.find(above).root().normalize()).isEqualTo(above);
    }
}
