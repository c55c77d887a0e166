package dev.gatewright.mvel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatewright.internal.language.Lowering;
import dev.gatewright.internal.pack.Pack;
import dev.gatewright.internal.run.Network;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.tools.ToolProvider;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.kie.api.KieBase;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.io.ResourceFactory;

/**
 * Builds a pack with Drools' classic builder, where MVEL interprets each constraint. Of what Gatewright generates it keeps
 * only the order of the rules, and the declared types, whose accessors the consequences call.
 */
record StockDrools(KieBase base, Pack pack) {
    /**
     * @param classes a folder for the functions
     * @param edit is applied to each gate's DRL
     */
    static StockDrools build(Pack pack, Path classes, UnaryOperator<String> edit) throws IOException {
        Lowering lowering = new Lowering(pack.source());
        List<PlainGate> gates = pack.manifest().gateIds().stream()
                .map(id -> PlainGate.of(id, lowering, pack.manifest()))
                .toList();
        compileFunctions(gates, classes);
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
        KnowledgeBuilder builder = KnowledgeBuilderFactory.newKnowledgeBuilder(
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, loader));
        for (PlainGate gate : gates) {
            builder.add(
                    ResourceFactory.newByteArrayResource(edit.apply(gate.drl()).getBytes(UTF_8)), ResourceType.DRL);
        }
        assertThat(builder.getErrors()).isEmpty();
        InternalKnowledgeBase base = KnowledgeBaseFactory.newKnowledgeBase(
                RuleBaseFactory.newRuleBase(RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader)));
        base.addPackages(builder.getKnowledgePackages());
        return new StockDrools(base, pack);
    }

    /** A new one each time, so that no session is emptied and used again. */
    Network network() {
        return Network.over(base, pack);
    }

    /** With javac, since the classic builder takes no function that has a generic parameter. */
    private static void compileFunctions(List<PlainGate> gates, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-d",
                classes.toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "-encoding",
                "UTF-8",
                "-proc:none"));
        for (PlainGate gate : gates) {
            Path source = Files.createDirectories(classes.resolve(gate.id())).resolve("Functions.java");
            arguments.add(Files.writeString(source, gate.functions()).toString());
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new));
        assertThat(exitCode).as(said.toString(UTF_8)).isZero();
    }
}
