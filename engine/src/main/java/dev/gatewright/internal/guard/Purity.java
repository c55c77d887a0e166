package dev.gatewright.internal.guard;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.internal.pack.CompiledPack;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.pack.Problems;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The allow-list that keeps a verdict a pure function: no I/O, clock, randomness, threads, reflection or system. */
final class Purity {
    private static final Pattern PURE_CLASSES = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.(Object|String|StringBuilder|CharSequence|Character|Boolean|Number|Byte|Short|Integer|Long)",
            "java\\.lang\\.(Float|Double|Math|Enum|Comparable|Iterable|\\w*Exception|AssertionError)",
            "java\\.math\\.\\w+",
            "java\\.time\\.(Instant|Duration|temporal\\.ChronoUnit)",
            "java\\.util\\.(Collections?|Arrays|Objects|Optional\\w*|Comparator|(List)?Iterator|StringJoiner|Locale)",
            "java\\.util\\.((Array|Linked)?List|(Hash|LinkedHash|Tree|Sorted|Navigable)?(Set|Map)|Map\\$Entry)",
            "java\\.util\\.(ArrayDeque|Deque|Queue|BitSet)",
            "java\\.util\\.(function|regex|stream)\\.[\\w$]+",
            "dev\\.gatewright\\.facts\\.(Purpose|RunEnd|Location|Ending|Lifecycle|AttemptOutcome|TaskStatus)",
            "dev\\.gatewright\\.rules\\.[\\w$]+",
            "dev\\.gatewright\\.internal\\.run\\.(Deadline|PositionsFunction|GroupKey|Shown|ChainMark)",
            "dev\\.gatewright\\.facts\\.(FileKind|FileStatus|TestAction|CheckAction)",
            // What Drools builds a rule from.
            "org\\.drools\\.model\\.[\\w.$]+",
            "org\\.drools\\.modelcompiler\\.(dsl\\.pattern\\.D|util\\.EvaluationUtil)",
            "org\\.drools\\.core\\.base\\.accumulators\\.\\w+"));
    private static final Set<String> IMPURE_METHODS = Set.of(
            "now",
            "random",
            "shuffle",
            "parallel",
            "parallelStream",
            "parallelSort",
            "parallelSetAll",
            "parallelPrefix",
            "getClass",
            "getDeclaringClass",
            "wait",
            "notify",
            "notifyAll",
            "hashCode",
            "getInteger",
            "getLong",
            "getBoolean",
            "getDefault",
            "setDefault",
            "printStackTrace",
            "getStackTrace");
    private static final Set<String> BY_LOCALE = Set.of("format", "formatted", "toLowerCase", "toUpperCase");
    private static final Set<String> FOR_NO_RULE = Set.of("ref", "meta", "source");
    private static final Set<String> EVERY_FIELD = Set.of("toString", "toJson", "toMap");

    private final Set<String> factClasses = new HashSet<>();
    private final Problems problems;

    private record Refusal(String what, String fix) {}

    Purity(List<InputSpec> inputs, Problems problems) {
        this.problems = problems;
        inputs.forEach(input -> factClasses.add(input.className()));
        String facts = Fact.class.getPackageName() + ".";
        FactType.builtIn().forEach(type -> factClasses.add(facts + type.javaName()));
        factClasses.addAll(List.of(facts + "Fact", facts + "BuildError"));
    }

    void check(JavaAccess<?> access, String who, Supplier<String> place) {
        refusalOf(access).ifPresent(refusal -> problems.add(place.get(), who + refusal.what(), refusal.fix()));
    }

    private Optional<Refusal> refusalOf(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        String name = access.getName();
        String member = "`" + owner.getSimpleName() + (name.equals("<init>") ? "" : "." + name) + "`";
        if (factClasses.contains(owner.getName())) {
            return owner.equals(access.getOriginOwner()) ? Optional.empty() : misuseOfAFact(name, member);
        }
        if (owner.getSimpleName().startsWith("Drools") && owner.getPackageName().startsWith("org.drools.")) {
            return name.equals("insert")
                    ? Optional.empty()
                    : refuse(" calls `" + name + "`, where a rule may only insert", "insert a conclusion instead");
        }
        if (owner.isEquivalentTo(String.class) && BY_LOCALE.contains(name) && !takesALocale(access)) {
            return refuse(
                    " uses " + member + ", which depends on the machine's locale",
                    "pass java.util.Locale.ROOT, or use Texts.lower and because(\"{}\", value)");
        }
        boolean own = owner.getName().startsWith(CompiledPack.PACKAGE_PREFIX) || owner.isArray();
        boolean known = own || PURE_CLASSES.matcher(owner.getName()).matches();
        // A switch over texts hashes them, and their hashes never vary.
        if (known && (!IMPURE_METHODS.contains(name) || owner.isEquivalentTo(String.class))) {
            return Optional.empty();
        }
        return refuse(
                " uses " + member + ", which a pure rule may not",
                "rules have no I/O, clock, randomness, threads or reflection: let an adapter observe it as a fact");
    }

    private static Optional<Refusal> misuseOfAFact(String name, String member) {
        if (FOR_NO_RULE.contains(name)) {
            return refuse(" reads " + member + ", which is for no rule", "put what it needs in a field of a fact");
        }
        if (EVERY_FIELD.contains(name)) {
            return refuse(" calls " + member + ", which counts as reading every field", "name the fields that it owns");
        }
        if (name.matches("<init>|builder|fields|type|getClass|hashCode|(with|set)[A-Z].*")) {
            return refuse(" uses " + member + ", but rules only read facts", "insert a conclusion instead");
        }
        return Optional.empty();
    }

    private static boolean takesALocale(JavaAccess<?> access) {
        return access instanceof JavaCodeUnitAccess<?> call
                && call.getTarget().getRawParameterTypes().stream().anyMatch(type -> type.isEquivalentTo(Locale.class));
    }

    private static Optional<Refusal> refuse(String what, String fix) {
        return Optional.of(new Refusal(what, fix));
    }
}
