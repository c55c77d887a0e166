package dev.gatewright.cli.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.Gates;
import dev.gatewright.adapters.workspace.WorkingFolder;
import dev.gatewright.cli.Cli;
import dev.gatewright.cli.examples.Programs.Run;
import dev.gatewright.facts.Rollback;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/** What an embedder's output holds after it has compiled a pack and judged with it. */
class QuietTest {
    @TempDir
    Path folder;

    public static final class Host {
        public static void main(String[] arguments) {
            WorkingFolder.at(Path.of("")).revision();
            try (Gates gates = Gates.builder()
                    .rules(Path.of("gates"))
                    .cache(Path.of("cache"))
                    .build()) {
                System.out.println(
                        gates.judge(List.of(Rollback.builder().build())).decision());
            }
            LoggerFactory.getLogger("host").info("its own line");
        }
    }

    /** Prints the name of each logger that logs at INFO or above. */
    public static final class AtInfo extends NOP_FallbackServiceProvider {
        @Override
        public ILoggerFactory getLoggerFactory() {
            return name -> (Logger) Proxy.newProxyInstance(
                    Logger.class.getClassLoader(), new Class<?>[] {Logger.class}, (logger, method, arguments) -> {
                        if (Set.of("info", "warn", "error").contains(method.getName())) {
                            System.out.println(name);
                        }
                        return method.getName().matches("is(Info|Warn|Error)Enabled");
                    });
        }
    }

    @BeforeEach
    void write_a_pack() {
        Cli.in(folder)
                .file("gates/once/gate.yaml", "{summary: Little is undone., applies_to: [rollback]}")
                .file("gates/once/once.drl", """
                        rule "nothing is rolled back"
                            @finding("undone") @effect("block") @remedy("Look.")
                        when
                            Rollback($seq : seq)
                            eval($seq > 0)
                        then
                            findings.about("all");
                        end
                        """);
    }

    @Test
    void a_host_with_no_logger_sees_nothing() throws Exception {
        assertThat(host("-Dno.logger")).isEqualTo(new Run(0, "BLOCK\n"));
    }

    @Test
    void a_host_keeps_its_logger_which_gets_one_line_from_archunit_and_only_when_compiling() throws Exception {
        String provider = "-Dslf4j.provider=" + AtInfo.class.getName();

        assertThat(logged(host(provider))).containsExactly("com.tngtech.archunit.core.PluginLoader", "BLOCK", "host");
        assertThat(logged(host(provider))).containsExactly("BLOCK", "host");
    }

    private Run host(String option) throws Exception {
        return Programs.run(Programs.java(Programs.classPathWithNoLogger(), option, Host.class.getName())
                .directory(folder.toFile()));
    }

    /** SLF4J confirms a provider that a property names. */
    private static List<String> logged(Run run) {
        return run.output().lines().filter(line -> !line.startsWith("SLF4J(I)")).toList();
    }
}
