package dev.gatewright.internal.guard;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.domain.JavaConstructorReference;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaStaticInitializer;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.RulesException;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.PackFile;
import dev.gatewright.internal.pack.PackSource;
import dev.gatewright.internal.pack.Problems;
import dev.gatewright.internal.pack.RuleSpec;
import dev.gatewright.rules.Findings;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gates' bytecode as ArchUnit imports it, divided among their rules and functions. A rule's code is its {@code rule_}
 * method, the {@code Lambda} classes whose instance that reads, and every lambda that those reach.
 */
final class RuleCode {
    private static final List<String> GENERATED_METHODS =
            List.of("equals", "hashCode", "toString", "values", "valueOf");

    private final Manifest manifest;
    private final PackSource source;
    private final FactFields fields;
    private final Purity purity;
    private final JavaClasses classes;
    private final Set<JavaCodeUnit> attributed = new HashSet<>();

    RuleCode(Manifest manifest, Map<String, byte[]> bytecode, PackSource source, Problems problems) {
        this.manifest = manifest;
        this.source = source;
        this.fields = new FactFields(manifest.inputs());
        this.purity = new Purity(manifest.inputs(), problems);
        this.classes = importClasses(bytecode);
        if (classes.size() != bytecode.size()) {
            throw new RulesException("", "the compiled rules cannot be inspected", "report this as a bug");
        }
    }

    List<CodePart> partsOf(String gate) {
        List<JavaCodeUnit> units = classes.stream()
                .filter(type -> type.getName().startsWith(GateSpec.packageOf(gate) + "."))
                .flatMap(type -> type.getCodeUnits().stream())
                .toList();
        Map<String, JavaCodeUnit> ruleMethods = new HashMap<>();
        units.stream()
                .filter(unit -> unit.getOwner().getSimpleName().contains("RuleMethods"))
                .forEach(method -> ruleMethods.put(method.getName(), method));
        List<CodePart> parts = new ArrayList<>();
        for (RuleSpec rule : manifest.rulesOf(gate)) {
            JavaCodeUnit root = ruleMethods.get(manifest.methodOf(rule));
            if (root == null) {
                throw new RulesException(placeOf("rule", rule), "Drools compiled no code for this rule", "simplify it");
            }
            parts.add(part(gate, RuleSpec.label(gate, manifest.numberOf(rule)), "", rule, reachedFrom(root)));
        }
        units.stream()
                .filter(RuleCode::isFunction)
                .sorted(Comparator.comparing(JavaCodeUnit::getFullName))
                .forEach(root -> parts.add(part(gate, root.getFullName(), root.getName(), null, reachedFrom(root))));
        parts.add(part(
                gate,
                gate,
                "",
                null,
                units.stream().filter(unit -> !attributed.contains(unit)).toList()));
        return parts;
    }

    private CodePart part(
            String gate, String id, String function, @Nullable RuleSpec rule, Collection<JavaCodeUnit> units) {
        String who = rule != null
                ? "the rule \"" + rule.name() + "\""
                : function.isEmpty() ? "a declaration" : "the function `" + function + "`";
        Map<String, String> reads = new LinkedHashMap<>();
        Set<String> makes = new TreeSet<>();
        Set<String> calls = new TreeSet<>();
        boolean reports = false;
        for (JavaAccess<?> access : accessesIn(units)) {
            JavaClass target = access.getTargetOwner();
            Supplier<String> place = () -> placeOf(access, function, rule);
            purity.check(access, who, place);
            fields.readBy(access).ifPresent(field -> reads.computeIfAbsent(field, unseen -> place.get()));
            if (access instanceof JavaConstructorCall || access instanceof JavaConstructorReference) {
                conclusionName(target).ifPresent(makes::add);
            } else if (access instanceof JavaCodeUnitAccess && manifest.models().contains(target.getName())) {
                calls.add(access.getTarget().getFullName());
            }
            reports |= target.isEquivalentTo(Findings.class);
        }
        return new CodePart(gate, id, function, reads, List.copyOf(makes), List.copyOf(calls), reports);
    }

    /** Of a gate that was not imported, only a declared type can be made. */
    private Optional<String> conclusionName(JavaClass made) {
        return manifest.gateIds().stream()
                .filter(gate -> GateSpec.packageOf(gate).equals(made.getPackageName()))
                .filter(gate -> isDeclaredType(made) || !classes.contain(made.getName()))
                .findFirst()
                .map(gate -> gate + "." + made.getSimpleName());
    }

    private static boolean isDeclaredType(JavaClass type) {
        return type.getRawInterfaces().stream()
                .anyMatch(marker -> marker.getName().endsWith(".GeneratedFact"));
    }

    /** Drools makes a gate's functions the public static methods of its model. */
    private static boolean isFunction(JavaCodeUnit unit) {
        return unit.getModifiers().containsAll(Set.of(JavaModifier.PUBLIC, JavaModifier.STATIC))
                && unit.getOwner().getRawInterfaces().stream()
                        .anyMatch(type -> type.getName().equals("org.drools.model.Model"));
    }

    /** Up to the functions that it calls, each of which is a part of its own. */
    private Set<JavaCodeUnit> reachedFrom(JavaCodeUnit root) {
        Set<JavaCodeUnit> reached = new HashSet<>();
        Deque<JavaCodeUnit> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            JavaCodeUnit unit = pending.pop();
            if (reached.add(unit)) {
                unit.getAccessesFromSelf().stream()
                        .flatMap(access -> reachedBy(access).stream())
                        .filter(next -> !isFunction(next))
                        .forEach(pending::add);
            }
        }
        attributed.addAll(reached);
        return reached;
    }

    private String placeOf(String word, RuleSpec rule) {
        return source.file(rule.file()).placeOf(word, rule);
    }

    /** The line of the rule that makes an access, or of the function or declaration that does. */
    private String placeOf(JavaAccess<?> access, String function, @Nullable RuleSpec rule) {
        String word =
                access.getName().equals("<init>") ? access.getTargetOwner().getSimpleName() : access.getName();
        word = word.replaceFirst("^(get|is)(?=[A-Z])", "");
        JavaClass origin = access.getOriginOwner();
        if (rule != null && !isDeclaredType(origin)) {
            return placeOf(word, rule);
        }
        Pattern opening = Pattern.compile(
                isDeclaredType(origin) || origin.isEnum()
                        ? "\\bdeclare\\s+(?:enum\\s+)?" + Pattern.quote(origin.getSimpleName()) + "\\b"
                        : "\\bfunction\\s[^({\\n]*?(?<![$\\w])" + Pattern.quote(function) + "\\s*\\(");
        for (PackFile file : source.files()) {
            Matcher found = opening.matcher(file.text());
            if (file.holdsRules() && GateSpec.packageOf(file.gate()).equals(origin.getPackageName()) && found.find()) {
                int line = (int)
                        file.text().substring(0, found.start() + 1).lines().count();
                return file.placeOf(word, line, Integer.MAX_VALUE);
            }
        }
        return origin.getPackageName();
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
