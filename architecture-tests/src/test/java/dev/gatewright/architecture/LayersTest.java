package dev.gatewright.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noCodeUnits;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.SuiteRun;
import dev.gatewright.facts.Waiver;
import dev.gatewright.internal.guard.FactFields;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kie.api.KieBase;

/** How the Java modules may depend on each other, and on the facts' fields. */
class LayersTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gatewright");
    private static final JavaClasses OFFENDERS = new ClassFileImporter().importClasses(Offenders.class);
    private static final String[] DROOLS = {"org.drools..", "org.kie.."};
    private static final FactFields OWNED = new FactFields(List.of());

    /** Breaks each rule below once. */
    public interface Offenders {
        KieBase drools();

        default int decides(SuiteRun run) {
            return run.scope().size();
        }

        default Class<?> reachesUp() {
            return dev.gatewright.cli.Main.class;
        }
    }

    @Test
    void nothing_but_the_command_line_depends_on_it() {
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage("..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.gatewright.cli.."));
    }

    @Test
    void the_engine_depends_on_no_adapter_and_no_gate() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..adapters..", "..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.gatewright.adapters..", "gates..")
                .check(PRODUCT);
    }

    @Test
    void adapters_observe_and_never_judge() {
        noClasses()
                .that()
                .resideInAPackage("..adapters..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.gatewright", "dev.gatewright.rules", "dev.gatewright.internal.(run|pack)..")
                .check(PRODUCT);
        slices().matching("dev.gatewright.adapters.(*)..")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @Test
    void drools_stays_inside_the_engine() {
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage("dev.gatewright.internal..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(DROOLS)));
    }

    @Test
    void the_public_api_shows_no_drools_and_no_internal_type() {
        holdsAndBites(noCodeUnits()
                .that(describe("are public API", LayersTest::isPublicApi))
                .should(ArchConditions.be(describe(
                        "hiding nothing",
                        (JavaCodeUnit unit) -> signatureOf(unit)
                                .anyMatch(resideInAnyPackage(DROOLS)
                                        .or(resideInAnyPackage("dev.gatewright..internal..")))))));
    }

    /** Waivers are the engine's to apply, and no rule reads them. */
    @Test
    void no_java_outside_the_facts_reads_a_field_that_a_rule_could_own() {
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage(Fact.class.getPackageName())
                .should()
                .accessTargetWhere(describe(
                        "it is an owned field",
                        access -> OWNED.readBy(access).isPresent()
                                && !access.getTargetOwner().isEquivalentTo(Waiver.class))));
    }

    private static boolean isPublicApi(JavaCodeUnit unit) {
        JavaClass owner = unit.getOwner();
        return unit.getModifiers().contains(JavaModifier.PUBLIC)
                && owner.getModifiers().contains(JavaModifier.PUBLIC)
                && !resideInAnyPackage("..internal..", "..cli..").test(owner);
    }

    private static Stream<JavaClass> signatureOf(JavaCodeUnit unit) {
        return unit.getAllInvolvedRawTypes().stream();
    }

    private static void holdsAndBites(ArchRule rule) {
        rule.check(PRODUCT);
        assertThat(rule.evaluate(OFFENDERS).hasViolation())
                .as("an offender breaks it")
                .isTrue();
    }
}
