package dev.gatewright.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.internal.language.Syntax;
import dev.gatewright.internal.pack.GateSpec;
import dev.gatewright.internal.pack.Manifest;
import dev.gatewright.internal.pack.RuleSpec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.io.memory.MemoryFileSystem;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.ModelWriter;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.drools.util.StringUtils;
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
    private static final String RELEASE = "gates:pack:1";
    private static final Set<String> METHODS_OF_OBJECT =
            Set.of("wait", "notify", "notifyAll", "clone", "finalize", "getClass");
    private static final String SOURCES = "src/main/java/";

    private CodeGenerator() {}

    /** The class whose static methods are a gate's functions. */
    static String classOfFunctions(String gate) {
        String name = GateSpec.packageOf(gate);
        return name + ".Rules" + StringUtils.getPkgUUID(new ReleaseIdImpl(RELEASE).toString(), name);
    }

    /** The classes of the gates that have changed. Synchronized because Drools' generator keeps static caches. */
    static synchronized Map<String, byte[]> generate(ParsedPack pack, Manifest manifest) {
        if (pack.changed().isEmpty()) {
            return Map.of();
        }
        return Bytecode.prepare(PlainLetterCase.during(() -> generateAndCompile(pack, manifest)), pack.inputs());
    }

    private static Map<String, byte[]> generateAndCompile(ParsedPack pack, Manifest manifest) {
        CompileErrors errors = new CompileErrors(pack, manifest);
        ClassLoader reused = new ReusedClasses(pack.reused());
        ModelBuilder builder = new ModelBuilder(reused);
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
        addAccessors(pack, sources);
        JavaCompiler ecj = JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, "17");
        ecj.setSourceFolder(SOURCES);
        CompilationResult result =
                ecj.compile(written.getSourceFiles().toArray(String[]::new), sources, compiled, reused);
        if (result.getErrors().length > 0) {
            Map<String, String> java = new TreeMap<>();
            sources.getMap().forEach((path, bytes) -> java.put(path.asString(), new String(bytes, UTF_8)));
            List.of(result.getErrors()).forEach(problem -> errors.fromJava(problem, java));
            errors.refuseIfAny();
        }

        Map<String, byte[]> classes = new TreeMap<>();
        compiled.getMap().forEach((path, bytes) -> classes.put(path.asClassName(), bytes));
        return classes;
    }

    /** Drools gives a declared type only {@code getSuite()}. With {@code suite()} too, it is read as a fact is. */
    private static void addAccessors(ParsedPack pack, MemoryFileSystem sources) {
        for (RuleFile file : pack.files()) {
            for (TypeDeclarationDescr type : file.descr().getTypeDeclarations()) {
                String path = SOURCES + type.getFullTypeName().replace('.', '/') + ".java";
                String java = new String(sources.getBytes(path), UTF_8);
                String accessors = type.getFields().values().stream()
                        .filter(field -> !java.contains(" " + field.getFieldName() + "()"))
                        .filter(field -> !METHODS_OF_OBJECT.contains(field.getFieldName()))
                        .map(field -> "public %s %s() { return %2$s; }\n"
                                .formatted(field.getPattern().getObjectType(), field.getFieldName()))
                        .collect(Collectors.joining());
                sources.write(path, (java.substring(0, java.lastIndexOf('}')) + accessors + "}").getBytes(UTF_8));
            }
        }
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
        for (RuleFile file : pack.files()) {
            for (RuleDescr rule : file.descr().getRules()) {
                rule.setResource(Syntax.resourceNamed(RuleSpec.label(file.gate(), RuleSpec.indexOf(rule.getName()))));
            }
        }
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
