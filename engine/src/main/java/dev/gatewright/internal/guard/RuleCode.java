package dev.gatewright.internal.guard;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.RuleSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A pack's bytecode as ArchUnit imports it, divided among the rules. A rule's code is its {@code rule_} method, the
 * {@code Lambda} classes whose instance that reads, and every function and lambda that those reach.
 */
final class RuleCode {
    private static final String RULE_METHOD = "rule_";
    private static final List<String> GENERATED_METHODS =
            List.of("equals", "hashCode", "toString", "values", "valueOf");

    private final PackSource source;
    private final FactFields fields;
    private final JavaClasses classes;
    private final Map<List<String>, List<JavaCodeUnit>> functions = new HashMap<>();
    private final Map<String, JavaCodeUnit> ruleMethods = new HashMap<>();
    private final Set<JavaCodeUnit> attributed = new HashSet<>();

    RuleCode(CompiledPack pack, PackSource source, FactFields fields) {
        this.fields = fields;
        this.source = source;
        this.classes = importClasses(pack.classes());
        if (classes.size() != pack.classes().size()) {
            throw new RulesException("", "the compiled rules cannot be inspected", "report this as a bug");
        }
        for (JavaClass type : classes) {
            type.getMethods().stream()
                    .filter(method -> type.getSimpleName().contains("RuleMethods"))
                    .forEach(method -> ruleMethods.put(method.getName(), method));
            type.getMethods().stream()
                    .filter(RuleCode::isFunction)
                    .forEach(method -> functions
                            .computeIfAbsent(
                                    List.of(type.getPackageName(), method.getName()), name -> new ArrayList<>())
                            .add(method));
        }
    }

    static boolean isDeclaredType(JavaClass type) {
        return type.getRawInterfaces().stream()
                .anyMatch(marker -> marker.getName().endsWith(".GeneratedFact"));
    }

    List<JavaAccess<?>> accessesOf(RuleSpec rule) {
        JavaCodeUnit root = ruleMethods.get(RULE_METHOD + RuleSpec.compiledName(rule.index()));
        if (root == null) {
            throw new RulesException(placeOf("rule", rule), "Drools compiled no code for this rule", "simplify it");
        }
        Set<JavaCodeUnit> reached = reachedFrom(List.of(root), unit -> true);
        attributed.addAll(reached);
        return accessesIn(reached);
    }

    /** Whether an access is written in a function, or in a lambda of it. A function that it calls is not part of it. */
    boolean isInFunction(JavaAccess<?> access, String gate, String name) {
        return reachedFrom(function(gate, name), unit -> !isFunction(unit)).contains(access.getOrigin());
    }

    boolean isReachedByFunction(JavaAccess<?> access, String gate, String name) {
        return reachedFrom(function(gate, name), unit -> true).contains(access.getOrigin());
    }

    boolean functionReads(String gate, String name, String field) {
        return accessesIn(reachedFrom(function(gate, name), unit -> true)).stream()
                .anyMatch(access -> fields.readBy(access).equals(Optional.of(field)));
    }

    private List<JavaCodeUnit> function(String gate, String name) {
        return functions.getOrDefault(List.of(GateSpec.packageOf(gate), name), List.of());
    }

    /** Drools makes a gate's functions the public static methods of its model. */
    private static boolean isFunction(JavaCodeUnit unit) {
        return unit.getModifiers().containsAll(Set.of(JavaModifier.PUBLIC, JavaModifier.STATIC))
                && unit.getOwner().getRawInterfaces().stream()
                        .anyMatch(type -> type.getName().equals("org.drools.model.Model"));
    }

    private Set<JavaCodeUnit> reachedFrom(List<JavaCodeUnit> roots, Predicate<JavaCodeUnit> entered) {
        Set<JavaCodeUnit> reached = new HashSet<>();
        Deque<JavaCodeUnit> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            JavaCodeUnit unit = pending.pop();
            if (reached.add(unit)) {
                unit.getAccessesFromSelf().stream()
                        .flatMap(access -> reachedBy(access).stream())
                        .filter(entered)
                        .forEach(pending::add);
            }
        }
        return reached;
    }

    /** Asked after {@link #accessesOf} every rule. */
    List<JavaAccess<?>> accessesOfNoRule() {
        return accessesIn(classes.stream()
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(unit -> !attributed.contains(unit))
                .toList());
    }

    String placeOf(String word, RuleSpec rule) {
        return source.file(rule.file()).placeOf(word, rule);
    }

    /** The line of the rule that makes an access, or of the function or declaration that does. */
    String placeOf(JavaAccess<?> access, @Nullable RuleSpec rule) {
        String word =
                access.getName().equals("<init>") ? access.getTargetOwner().getSimpleName() : access.getName();
        word = word.replaceFirst("^(get|is)(?=[A-Z])", "");
        if (rule != null && !placeOf(word, rule).equals(placeOf("rule", rule))) {
            return placeOf(word, rule);
        }
        String opening = isDeclaredType(access.getOriginOwner())
                ? "declare " + access.getOriginOwner().getSimpleName()
                : " " + access.getOrigin().getName() + "(";
        for (PackFile file : source.files()) {
            int start = file.text().indexOf(opening);
            if (start >= 0
                    && GateSpec.packageOf(file.gate())
                            .equals(access.getOriginOwner().getPackageName())) {
                int line = (int) file.text().substring(0, start + 1).lines().count();
                return file.placeOf(word, line, Integer.MAX_VALUE);
            }
        }
        return rule == null ? access.getOriginOwner().getPackageName() : placeOf("rule", rule);
    }

    private Collection<? extends JavaCodeUnit> reachedBy(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        if (!classes.contain(owner.getName())) {
            return List.of();
        }
        // An anonymous class, like a lambda's, is run by whoever is handed it.
        if (owner.getSimpleName().startsWith("Lambda") || owner.isAnonymousClass() || owner.isLocalClass()) {
            return owner.getCodeUnits();
        }
        return access instanceof JavaCodeUnitAccess<?> call
                ? call.getTarget().resolveMember().stream()
                        .filter(unit -> classes.contain(unit.getOwner().getName()))
                        .toList()
                : List.of();
    }

    private static List<JavaAccess<?>> accessesIn(Collection<JavaCodeUnit> units) {
        List<JavaAccess<?>> accesses = new ArrayList<>();
        for (JavaCodeUnit unit : units) {
            if (!isScaffolding(unit)) {
                accesses.addAll(unit.getAccessesFromSelf());
            }
        }
        accesses.sort(Comparator.comparing(access -> access.getTarget().getFullName()));
        return accesses;
    }

    /** What Drools and ECJ generate that holds nothing from a rule file. */
    private static boolean isScaffolding(JavaCodeUnit unit) {
        JavaClass owner = unit.getOwner();
        if (owner.isEnum() || isDeclaredType(owner)) {
            return GENERATED_METHODS.contains(unit.getName());
        }
        return unit instanceof JavaStaticInitializer && owner.isTopLevelClass();
    }

    /** ArchUnit reads only files. */
    private static JavaClasses importClasses(Map<String, byte[]> bytecode) {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            folder = Files.createTempDirectory("gatewright-rules");
            try {
                for (Map.Entry<String, byte[]> type : bytecode.entrySet()) {
                    Files.write(folder.resolve(type.getKey() + ".class"), type.getValue());
                }
                return importFolder(folder);
            } finally {
                for (String name : bytecode.keySet()) {
                    Files.deleteIfExists(folder.resolve(name + ".class"));
                }
                Files.delete(folder);
            }
        } catch (IOException failure) {
            throw InputException.unwritable(folder.toString(), failure);
        }
    }

    private static JavaClasses importFolder(Path folder) {
        return ArchConfiguration.withThreadLocalScope(configuration -> {
            configuration.setResolveMissingDependenciesFromClassPath(false);
            return new ClassFileImporter().importPath(folder);
        });
    }
}
