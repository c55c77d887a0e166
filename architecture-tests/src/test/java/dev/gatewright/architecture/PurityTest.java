package dev.gatewright.architecture;

import static dev.gatewright.architecture.Offender.assertRefused;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule can reach nothing but its facts and settings. The offenders are compiled and never run. */
class PurityTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        System.exit(0)                               | uses `System.exit`
        System.out.println(1)                        | uses `System.out`
        System.currentTimeMillis()                   | uses `System.currentTimeMillis`
        Instant.now()                                | uses `Instant.now`
        new java.util.Date()                         | uses `Date`
        Math.random()                                | uses `Math.random`
        java.util.UUID.randomUUID()                  | uses `UUID.randomUUID`
        new java.io.File("a").exists()               | uses `File`
        Thread.sleep(1)                              | uses `Thread.sleep`
        List.of(1).parallelStream()                  | uses `List.parallelStream`
        Class.forName("a")                           | uses `Class.forName`
        Boolean.getBoolean("a")                      | uses `Boolean.getBoolean`
        List.of("a").forEach(System::getenv)         | uses `System.getenv`
        String.format("%d", 1)                       | uses `String.format`, which depends on the machine's locale
        delete($run)                                 | calls `delete`, where a rule may only insert
        drools.halt()                                | calls `halt`, where a rule may only insert
        insert(SuiteRun.builder().exitCode(0).build()) | uses `SuiteRun.builder`, but rules only read facts
        """)
    void rejects_an_impure_consequence(String statement, String told) {
        assertRefused("rule \"impure\" when $run : SuiteRun() then\n" + statement + ";\nend")
                .hasMessageContaining("offender/offender.drl:2: the rule \"impure\" " + told);
    }

    @Test
    void rejects_the_clock_in_a_condition() {
        assertRefused("rule \"late\" @owns(\"Session.launchedAt\") when\nSession(launchedAt < Instant.now()) then end")
                .hasMessageStartingWith("offender/offender.drl:2: the rule \"late\" uses `Instant.now`");
    }

    @Test
    void rejects_the_clock_in_a_declarations_default() {
        assertRefused("declare Stamp\n at : long = System.nanoTime()\nend")
                .hasMessageContaining("offender/offender.drl:2: a declaration uses `System.nanoTime`");
    }
}
