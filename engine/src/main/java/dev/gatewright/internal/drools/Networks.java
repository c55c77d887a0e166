package dev.gatewright.internal.drools;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.common.NetworkNode;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.drools.model.Condition;
import org.drools.model.Global;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.SingleConstraint;
import org.drools.model.impl.ModelImpl;
import org.drools.model.impl.RuleImpl;
import org.drools.model.patterns.EvalImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;

/** Builds and runs networks below {@code KieContainer}, which would want a module in a JVM-wide repository. */
public final class Networks {
    private Networks() {}

    /** {@code beforeEachPair} may throw, which is the only way to stop a join that fires no rule. */
    public static KieBase build(List<Rule> rules, Global<?> global, ClassLoader classes, Runnable beforeEachPair) {
        Map<String, ModelImpl> byPackage = new LinkedHashMap<>();
        byPackage.put(global.getPackage(), new ModelImpl(global.getPackage()).addGlobal(global));
        rules.forEach(rule -> byPackage
                .computeIfAbsent(rule.getPackage(), name -> new ModelImpl(name))
                .addRule(rule));
        KieBaseConfiguration options = RuleBaseFactory.newKnowledgeBaseConfiguration(null, classes);
        options.setOption(KieBaseMutabilityOption.DISABLED);
        KieBase base = KieBaseBuilder.createKieBaseFromModel(List.<Model>copyOf(byPackage.values()), options);
        Joins.compareWithFractions(base);
        Joins.runBeforeEachPair(base, beforeEachPair);
        return base;
    }

    /** A generated rule under another name, and with a salience. */
    public static Rule placed(Rule rule, String name, int salience) {
        return new RuleImpl(
                rule.getPackage(),
                name,
                rule.getUnit(),
                rule.getView(),
                rule.getDefaultConsequence(),
                Map.of(Rule.Attribute.SALIENCE, salience),
                rule.getMetaData());
    }

    /** The methods that make a package's rules, by name. Drools spreads them over classes that are numbered from 0. */
    public static Map<String, Method> ruleMethods(String modelClass, ClassLoader classes) {
        Map<String, Method> methods = new HashMap<>();
        for (int part = 0; ; part++) {
            try {
                for (Method method :
                        classes.loadClass(modelClass + "RuleMethods" + part).getMethods()) {
                    methods.put(method.getName(), method);
                }
            } catch (ClassNotFoundException pastTheLast) {
                return methods;
            }
        }
    }

    /** The expression of a condition of the type {@code EVAL}. */
    public static SingleConstraint expressionOf(Condition eval) {
        return ((EvalImpl) eval).getExpr();
    }

    public static boolean hasPatternFor(KieBase base, Class<?> type) {
        return ((InternalRuleBase) base)
                .getRete().getObjectTypeNodes().stream()
                        .anyMatch(node -> node.getObjectType().isAssignableFrom(type));
    }

    /** Each once. */
    static List<NetworkNode> nodesOf(KieBase base) {
        List<NetworkNode> nodes =
                new ArrayList<>(((InternalRuleBase) base).getRete().getObjectTypeNodes());
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int next = 0; next < nodes.size(); next++) {
            NetworkNode[] sinks = nodes.get(next).getSinks();
            for (NetworkNode sink : sinks == null ? new NetworkNode[0] : sinks) {
                if (seen.add(sink)) {
                    nodes.add(sink);
                }
            }
        }
        return nodes;
    }

    public static KieSessionConfiguration sessionOptions() {
        return RuleBaseFactory.newKnowledgeSessionConfiguration();
    }

    /** Makes a session as good as new. */
    public static void empty(KieSession session) {
        ((StatefulKnowledgeSessionImpl) session).reset();
    }

    /** Whether a frame of a stack is evaluating conditions, and so is no part of the rule that fired last. */
    public static boolean evaluatesConditions(StackTraceElement frame) {
        return frame.getClassName().startsWith("org.drools.core.phreak.RuleNetworkEvaluator")
                || frame.getClassName().startsWith("org.drools.core.reteoo.AlphaNode");
    }
}
