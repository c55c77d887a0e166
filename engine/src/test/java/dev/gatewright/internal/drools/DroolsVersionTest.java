package dev.gatewright.internal.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.errors.RulesException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DroolsVersionTest {
    @Test
    void the_supported_version_is_the_one_that_the_build_uses() {
        assertThat(org.drools.core.reteoo.BetaNode.class.getPackage().getImplementationVersion())
                .isEqualTo(DroolsVersion.SUPPORTED);
    }

    @Test
    void one_artifact_of_another_version_is_refused(@TempDir Path jar) throws IOException {
        Path folder = Files.createDirectories(jar.resolve("META-INF/maven/org.drools/drools-kiesession"));
        Files.writeString(folder.resolve("pom.properties"), "version=10.1.0\n");

        try (URLClassLoader classPath =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThatThrownBy(() -> DroolsVersion.require(classPath))
                    .isInstanceOf(RulesException.class)
                    .hasMessageContaining("only on Drools 10.2.0, and the class path has drools-kiesession 10.1.0");
        }
    }
}
