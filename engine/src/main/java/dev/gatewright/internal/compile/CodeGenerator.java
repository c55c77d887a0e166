package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.pack.PackClassLoader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.io.memory.MemoryFileSystem;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.ModelWriter;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.ResultSeverity;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.memorycompiler.CompilationResult;
import org.kie.memorycompiler.JavaCompiler;
import org.kie.memorycompiler.JavaCompilerFactory;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.util.maven.support.ReleaseIdImpl;

/**
 * Has Drools turn parsed rules into its executable model, and compiles that with ECJ, which needs no JDK. It goes below
 * {@code KieBuilder}, so no build enters Drools' JVM-wide repository and nothing is left to clean up.
 */
final class CodeGenerator {
    record Output(Map<String, byte[]> classes, List<String> models) {}

    private CodeGenerator() {}

    /** Synchronized because Drools' generator keeps static caches. */
    static synchronized Output generate(ParsedPack pack) {
        return PlainLetterCase.during(() -> generateAndCompile(pack));
    }

    private static Output generateAndCompile(ParsedPack pack) {
        CompileErrors errors = new CompileErrors(pack);
        ClassLoader withoutBuiltInPack = new PackClassLoader(Map.of());
        ModelBuilder builder = new ModelBuilder(withoutBuiltInPack);
        try {
            builder.build(packagesOf(pack));
        } catch (RuntimeException crash) {
            errors.crashed(crash);
        } finally {
            // Drools clears it only on success, and would give the next compile this one's classes of the same names.
            DrlxParseUtil.clearAccessorCache();
        }
        builder.getResults(ResultSeverity.ERROR).forEach(errors::fromDrools);
        errors.refuseIfAny();

        MemoryFileSystem sources = new MemoryFileSystem();
        MemoryFileSystem compiled = new MemoryFileSystem();
        ModelWriter.Result written = new ModelWriter().writeModel(sources, builder.getPackageSources());
        JavaCompiler ecj = JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, "17");
        ecj.setSourceFolder("src/main/java/");
        CompilationResult result =
                ecj.compile(written.getSourceFiles().toArray(String[]::new), sources, compiled, withoutBuiltInPack);
        if (result.getErrors().length > 0) {
            Map<String, String> java = new TreeMap<>();
            sources.getMap().forEach((path, bytes) -> java.put(path.asString(), new String(bytes, UTF_8)));
            List.of(result.getErrors()).forEach(problem -> errors.fromJava(problem, java));
            errors.refuseIfAny();
        }

        Map<String, byte[]> classes = new TreeMap<>();
        compiled.getMap().forEach((path, bytes) -> classes.put(path.asClassName(), bytes));
        return new Output(classes, written.getModelFiles().stream().sorted().toList());
    }

    private static Collection<CompositePackageDescr> packagesOf(ParsedPack pack) {
        Map<String, CompositePackageDescr> packages = new TreeMap<>();
        for (RuleFile file : pack.files()) {
            PackageDescr descr = file.descr();
            CompositePackageDescr merged = packages.get(descr.getNamespace());
            if (merged == null) {
                packages.put(descr.getNamespace(), new CompositePackageDescr(descr.getResource(), descr));
            } else {
                merged.addPackageDescr(descr.getResource(), descr);
            }
        }
        // Merging gave each rule its file as its resource, which is too coarse to place an error.
        packages.values().stream()
                .flatMap(merged -> merged.getRules().stream())
                .forEach(rule -> rule.setResource(RuleFile.resourceNamed(rule.getName())));
        return new ArrayList<>(packages.values());
    }

    private static final class ModelBuilder extends ModelBuilderImpl<PackageSources> {
        ModelBuilder(ClassLoader parent) {
            super(PackageSources::dumpSources, configuration(parent), new ReleaseIdImpl("gates:pack:1"), false);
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
