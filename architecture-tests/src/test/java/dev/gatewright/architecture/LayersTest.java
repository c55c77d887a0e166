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
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import dev.gatewright.facts.Fact;
import dev.gatewright.internal.api.Internal;
import dev.gatewright.internal.run.Preloader;
import dev.gatewright.internal.run.Setup;
import dev.gatewright.internal.text.Logging;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kie.api.KieBase;

/** How the Java modules may depend on each other. */
class LayersTest {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(place -> !place.contains("dev/gatewright/architecture/"))
            .importPackages("dev.gatewright");
    private static final JavaClasses OFFENDERS = new ClassFileImporter().importClasses(Offenders.class);
    private static final String[] DROOLS = {"org.drools..", "org.kie.."};
    /** Its API, its syntax tree, and the interfaces of its executable model. */
    private static final String[] DROOLS_IN_THE_OPEN = {
        "org.kie.api..",
        "org.drools.drl.ast.descr",
        "org.drools.model",
        "org.drools.model.functions..",
        "org.drools.model.view"
    };

    private static final String TOOLKIT = "dev.gatewright.(project|hooks|audit|server)..";
    private static final String ABOVE_THE_ENGINE = "dev.gatewright.(adapters|project|hooks|audit|server|cli)..";
    private static final Pattern MODULE =
            Pattern.compile("dev\\.gatewright\\.(adapters\\.\\w+|project|hooks|audit|server|cli|architecture)\\b");

    /** Breaks each rule below once. */
    public interface Offenders {
        KieBase drools();

        org.drools.core.reteoo.BetaNode privatePartOfDrools();

        default Class<?> reachesIn() {
            return Setup.class;
        }

        default Fact renumbers(Fact fact) {
            return fact.withSeq(1);
        }

        default Class<?> parsesArguments() {
            return picocli.CommandLine.class;
        }

        default Class<?> listens() {
            return org.eclipse.jetty.server.Server.class;
        }

        default java.io.File staysRelative(Path path) {
            return path.toFile();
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
    void the_engine_depends_on_no_other_module_and_no_gate() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ABOVE_THE_ENGINE)
                .should()
                .dependOnClassesThat(resideInAnyPackage(ABOVE_THE_ENGINE).or(resideInAnyPackage("gates..")))
                .check(PRODUCT);
    }

    @Test
    void adapters_observe_and_never_judge() {
        noClasses()
                .that()
                .resideInAPackage("..adapters..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.gatewright", "dev.gatewright.rules", TOOLKIT)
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
    void the_private_parts_of_drools_are_used_in_one_package() {
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage("dev.gatewright.internal.drools")
                .should()
                .dependOnClassesThat(resideInAnyPackage(DROOLS)
                        .and(JavaClass.Predicates.resideOutsideOfPackages(DROOLS_IN_THE_OPEN))));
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

    /** So the command line is an embedder, and an adapter outside the tree can do what ours do. */
    @Test
    void each_module_uses_only_the_public_api_of_the_others() {
        holdsAndBites(noClasses().should(new ArchCondition<>("use another module's internal packages") {
            @Override
            public void check(JavaClass origin, ConditionEvents events) {
                origin.getDirectDependenciesFromSelf().stream()
                        .filter(use ->
                                use.getTargetClass().getPackageName().matches("dev\\.gatewright\\b.*\\.internal\\b.*"))
                        .filter(use -> crossesModules(origin, use.getTargetClass())
                                && !isStartUp(use.getTargetClass())
                                && !use.getTargetClass().isEquivalentTo(Internal.class))
                        .forEach(use -> events.add(SimpleConditionEvent.satisfied(use, use.getDescription())));
            }
        }));
        holdsAndBites(noClasses()
                .should()
                .accessTargetWhere(describe(
                        "it is another module's @Internal member",
                        access -> access.getTarget().isAnnotatedWith(Internal.class)
                                && crossesModules(access.getOriginOwner(), access.getTargetOwner()))));
    }

    @Test
    void arguments_are_parsed_only_in_the_command_line_and_http_is_spoken_only_in_the_server() {
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage("dev.gatewright.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli.."));
        holdsAndBites(noClasses()
                .that()
                .resideOutsideOfPackage("dev.gatewright.server..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.jetty.."));
    }

    /** The resident process moves to each caller's folder, where a relative {@code File} would not follow. */
    @Test
    void a_file_is_made_only_of_an_absolute_path() {
        holdsAndBites(noClasses()
                .that()
                // Only `doctor` runs it, and never in that process.
                .haveNameNotMatching(".*\\.SimulatedHost")
                .should()
                .callMethodWhere(describe(
                        "toFile() has no toAbsolutePath() beside it",
                        call -> call.getTargetOwner().isEquivalentTo(Path.class)
                                && call.getName().equals("toFile")
                                && call.getOrigin().getMethodCallsFromSelf().stream()
                                        .noneMatch(other -> other.getName().equals("toAbsolutePath")
                                                && Math.abs(call.getLineNumber() - other.getLineNumber()) <= 1))));
    }

    /** The one exception. Loading Drools ahead of time, and starting SLF4J quietly, change no result. */
    private static boolean isStartUp(JavaClass target) {
        return target.isEquivalentTo(Preloader.class) || target.isEquivalentTo(Logging.class);
    }

    private static boolean crossesModules(JavaClass origin, JavaClass target) {
        return !moduleOf(origin).equals(moduleOf(target));
    }

    private static String moduleOf(JavaClass type) {
        Matcher module = MODULE.matcher(type.getPackageName());
        return module.lookingAt() ? module.group(1) : "engine";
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
