package dev.gatewright.internal.drools;

import com.github.javaparser.JavaParser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.io.memory.MemoryFileSystem;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.ModelWriter;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.util.StringUtils;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.builder.ResultSeverity;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.memorycompiler.CompilationResult;
import org.kie.memorycompiler.JavaCompiler;
import org.kie.memorycompiler.JavaCompilerFactory;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.resources.MemoryResourceReader;
import org.kie.util.maven.support.ReleaseIdImpl;

/**
 * Has Drools turn parsed rules into its executable model, and compiles that with ECJ, which needs no JDK. It goes below
 * {@code KieBuilder}, so no build enters Drools' JVM-wide repository and nothing is left to clean up.
 */
public final class Compilers {
    private static final String RELEASE = "gates:pack:1";

    /**
     * An error of either compiler.
     *
     * @param where the label of a rule, the path of a Java file, or empty
     * @param line of the Java file; otherwise 0
     */
    public record Fault(String where, int line, String message) {}

    /** Files by their paths, which are none if there is a fault. */
    public record Output(Map<String, byte[]> files, List<Fault> faults) {}

    private Compilers() {}

    /** The class whose static methods are a package's functions. */
    public static String modelClassOf(String javaPackage) {
        return javaPackage + ".Rules" + StringUtils.getPkgUUID(new ReleaseIdImpl(RELEASE).toString(), javaPackage);
    }

    /** Synchronized because Drools' generator keeps static caches. {@code label} is what errors will call a rule. */
    public static synchronized Output toJava(
            List<PackageDescr> files, Function<RuleDescr, String> label, ClassLoader types) {
        Collection<CompositePackageDescr> packages = packagesOf(files, label);
        rulesIn(packages).forEach(MisreadCalls::disguiseIn);
        return PlainLetterCase.during(() -> {
            try {
                return generate(packages, types);
            } catch (RuntimeException crash) {
                String culprit = firstToCrash(packages, types).map(label).orElse("");
                return new Output(Map.of(), List.of(new Fault(culprit, 0, rootMessageOf(crash))));
            }
        });
    }

    public static Output toClasses(Map<String, byte[]> java, ClassLoader types) {
        MemoryResourceReader sources = new MemoryResourceReader();
        java.forEach(sources::add);
        MemoryFileSystem classes = new MemoryFileSystem();
        JavaCompiler ecj = JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, "17");
        CompilationResult result = ecj.compile(java.keySet().toArray(String[]::new), sources, classes, types);
        List<Fault> faults = Stream.of(result.getErrors())
                .map(error -> new Fault(error.getFileName(), Math.max(0, error.getStartLine()), error.getMessage()))
                .toList();
        return new Output(faults.isEmpty() ? filesIn(classes) : Map.of(), faults);
    }

    /** Whether the generator can read a function's body. */
    public static boolean isJava(String statements) {
        return new JavaParser().parseBlock("{" + statements + "\n}").isSuccessful();
    }

    private static Output generate(Collection<CompositePackageDescr> packages, ClassLoader types) {
        ModelBuilder builder = new ModelBuilder(types);
        List<Fault> faults = new ArrayList<>();
        try {
            builder.build(packages);
        } finally {
            // Drools clears it only on success, and would give the next compile this one's classes of the same names.
            DrlxParseUtil.clearAccessorCache();
        }
        for (KnowledgeBuilderResult error : builder.getResults(ResultSeverity.ERROR)) {
            faults.add(new Fault(
                    error.getResource() == null ? "" : error.getResource().getSourcePath(), 0, error.getMessage()));
        }
        MemoryFileSystem java = new MemoryFileSystem();
        if (faults.isEmpty()) {
            new ModelWriter("").writeModel(java, builder.getPackageSources());
        }
        Map<String, byte[]> sources = filesIn(java);
        sources.replaceAll((path, source) -> MisreadCalls.restoredIn(source));
        return new Output(sources, faults);
    }

    /**
     * A crash names no rule, so this bisects them, and takes rules out of the packages to do so. Empty if the crash also
     * happens with no rule.
     */
    private static Optional<RuleDescr> firstToCrash(Collection<CompositePackageDescr> packages, ClassLoader types) {
        List<RuleDescr> rules = rulesIn(packages);
        int mostThatPass = -1;
        int fewestThatCrash = rules.size();
        while (mostThatPass + 1 < fewestThatCrash) {
            int tried = (mostThatPass + fewestThatCrash) / 2;
            for (CompositePackageDescr descr : packages) {
                descr.getRules().clear();
                rules.stream()
                        .limit(tried)
                        .filter(rule -> rule.getNamespace().equals(descr.getNamespace()))
                        .forEach(descr.getRules()::add);
            }
            try {
                generate(packages, types);
                mostThatPass = tried;
            } catch (RuntimeException crash) {
                fewestThatCrash = tried;
            }
        }
        return fewestThatCrash == 0 ? Optional.empty() : Optional.of(rules.get(fewestThatCrash - 1));
    }

    private static String rootMessageOf(Throwable crash) {
        return crash.getMessage() == null && crash.getCause() != null
                ? rootMessageOf(crash.getCause())
                : Objects.requireNonNullElse(
                        crash.getMessage(), crash.getClass().getSimpleName());
    }

    private static List<RuleDescr> rulesIn(Collection<CompositePackageDescr> packages) {
        return packages.stream().flatMap(descr -> descr.getRules().stream()).toList();
    }

    private static Map<String, byte[]> filesIn(MemoryFileSystem memory) {
        Map<String, byte[]> files = new TreeMap<>();
        memory.getMap().forEach((path, bytes) -> files.put(path.asString(), bytes));
        return files;
    }

    private static Collection<CompositePackageDescr> packagesOf(
            List<PackageDescr> files, Function<RuleDescr, String> label) {
        Map<String, CompositePackageDescr> packages = new TreeMap<>();
        for (PackageDescr descr : files) {
            CompositePackageDescr merged = packages.get(descr.getNamespace());
            if (merged == null) {
                packages.put(descr.getNamespace(), new CompositePackageDescr(descr.getResource(), descr));
            } else {
                merged.addPackageDescr(descr.getResource(), descr);
            }
        }
        // Merging gave each rule its file as its resource, which is too coarse to place an error.
        rulesIn(packages.values()).forEach(rule -> rule.setResource(ParsedDrl.resourceNamed(label.apply(rule))));
        return new ArrayList<>(packages.values());
    }

    private static final class ModelBuilder extends ModelBuilderImpl<PackageSources> {
        ModelBuilder(ClassLoader parent) {
            super(PackageSources::dumpSources, configuration(parent), new ReleaseIdImpl(RELEASE), false);
        }

        private static KnowledgeBuilderConfigurationImpl configuration(ClassLoader parent) {
            KnowledgeBuilderConfiguration configuration =
                    KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, parent);
            configuration.setOption(PropertySpecificOption.DISABLED);
            configuration.setOption(ParallelRulesBuildThresholdOption.get(-1));
            return configuration.as(KnowledgeBuilderConfigurationImpl.KEY);
        }

        void build(Collection<CompositePackageDescr> packages) {
            doSecondBuildStep(packages);
        }
    }
}
