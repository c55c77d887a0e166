package dev.gatewright.architecture;

import static java.util.Map.entry;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatewright.facts.CustomFact;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.Field;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.guard.FactFields;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules decide, so Java outside the facts reads a field that a rule could own only where it is named here. */
class FieldReadersTest {
    private static final FactFields OWNED = new FactFields(List.of());
    private static final Set<String> GIVE_EVERY_FIELD = Set.of("toMap", "toJson", "value");

    /** Each class, after {@code dev.gatewright}, with why its reading decides nothing. */
    private static final Map<String, String> EXEMPT = Map.ofEntries(
            entry("adapters.agents.Timeline", "copies a run, to give it its revision"),
            entry("adapters.commands.Selections", "leaves out a containment that the history has already"),
            entry("adapters.commands.internal.outcome.TestIds", "spells a test's id as an earlier run did"),
            entry("adapters.journal.Append", "writes facts whole"),
            entry("adapters.workspace.Outputs", "looks for the files that a step declares"),
            entry("audit.records.Recorder", "writes facts whole"),
            entry("cli.check.FactsCommand", "prints facts whole"),
            entry("hooks.internal.RunFacts", "puts runs in order, and hashes and copies facts for the stop pack"),
            entry("internal.explain.Display", "shows a fact's values"),
            entry("internal.explain.Focus", "finds the facts that name a subject"),
            entry("internal.facts.Keys", "compares a subject with a fact's keys"),
            entry("internal.pack.LimitSpec", "counts the values that a gate sets a limit on"),
            entry("internal.run.FactsDigest", "hashes facts whole"),
            entry("internal.run.InputTypes", "copies a fact into the class that its pack declares"),
            entry("json.GatewrightModule", "writes facts whole"),
            entry("project.Runs", "looks up a run's revision and command, and labels a report's runs"),
            entry("project.TestLists", "moves a long list of tests out of the journal, and back"),
            entry("project.PendingRun", "writes a fact whole"),
            entry("project.Recorded", "tells the user what was recorded"),
            entry("server.Checks", "sends facts whole"));

    @Test
    void the_readers_are_exactly_those_that_are_named() {
        assertThat(readersIn(LayersTest.PRODUCT)).containsExactlyInAnyOrderElementsOf(EXEMPT.keySet());
    }

    @ParameterizedTest
    @ValueSource(classes = {ByAccessor.class, ByMap.class, ByReference.class, ByDeclaredField.class})
    void each_way_to_a_field_is_seen(Class<?> offender) {
        assertThat(readersIn(new ClassFileImporter().importClasses(offender)))
                .containsExactly("architecture.FieldReadersTest");
    }

    interface ByAccessor {
        default Object decides(SuiteRun run) {
            return run.scope();
        }
    }

    interface ByMap {
        default Object decides(SuiteRun run) {
            return run.toMap().get("scope");
        }
    }

    interface ByReference {
        default Object decides(List<Fact> facts) {
            return facts.stream().map(Fact::toJson).toList();
        }
    }

    interface ByDeclaredField {
        default Object decides(CustomFact fact, Field field) {
            return fact.value(field);
        }
    }

    private static Set<String> readersIn(JavaClasses classes) {
        return classes.stream()
                .filter(type -> !type.getPackageName().equals(Fact.class.getPackageName()))
                .filter(type -> type.getAccessesFromSelf().stream().anyMatch(FieldReadersTest::readsAField))
                .map(type -> type.getName().replaceAll("^dev\\.gatewright\\.|\\$.*", ""))
                .collect(toSet());
    }

    private static boolean readsAField(JavaAccess<?> access) {
        // Waivers are the engine's to apply, and no rule reads them.
        if (access.getTargetOwner().isEquivalentTo(Waiver.class)) {
            return false;
        }
        return OWNED.readBy(access).isPresent()
                || (GIVE_EVERY_FIELD.contains(access.getName())
                        && access.getTargetOwner().isAssignableTo(Fact.class));
    }
}
