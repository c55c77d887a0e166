package dev.gatewright.internal.compile;

import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.internal.run.Deadline;
import java.lang.invoke.CallSite;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites compiled rules so that the guard can see all of their code, the deadline can stop it, and it loads fast. */
final class Bytecode {
    private static final String MODEL = "org/drools/model/Model";
    private static final String LAMBDA = "lambda$";
    private static final String LAMBDA_BODY = "body$";
    private static final Handle PLAIN_LAMBDA = new Handle(
            Opcodes.H_INVOKESTATIC,
            Type.getInternalName(LambdaMetafactory.class),
            "metafactory",
            MethodType.methodType(
                            CallSite.class,
                            Lookup.class,
                            String.class,
                            MethodType.class,
                            MethodType.class,
                            MethodHandle.class,
                            MethodType.class)
                    .toMethodDescriptorString(),
            false);

    private Bytecode() {}

    static Map<String, byte[]> prepare(Map<String, byte[]> classes, List<InputSpec> inputs) {
        Map<String, byte[]> prepared = new TreeMap<>();
        classes.forEach((name, bytes) -> {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(new ClassRemapper(type, new LambdasAsMethods()), 0);
            // It names every lambda of its class, and nothing ever deserializes one.
            type.methods.removeIf(method -> method.name.equals("$deserializeLambda$"));
            // Only the compiler needs a field's @Position, and Drools would parse each at every start.
            type.fields.forEach(Bytecode::swapAnnotations);
            // Only its functions are used. Without the list of rules, it stays the same when they change.
            if (type.interfaces.contains(MODEL)) {
                type.methods.removeIf(method -> (method.access & Opcodes.ACC_STATIC) == 0);
            }
            for (MethodNode method : type.methods) {
                if (method.name.startsWith(LAMBDA_BODY)) {
                    method.access &= ~Opcodes.ACC_SYNTHETIC;
                }
                addDeadlineChecks(method);
                method.instructions.forEach(Bytecode::makeLambdaPlain);
            }
            inputs.stream().filter(input -> input.className().equals(name)).forEach(input -> hideFields(type, input));
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            prepared.put(name, writer.toByteArray());
        });
        return prepared;
    }

    /** A prepared class with its fields' annotations, and without the accessors that Drools did not write. */
    static byte[] asGenerated(byte[] prepared) {
        ClassNode type = new ClassNode();
        new ClassReader(prepared).accept(type, 0);
        for (FieldNode field : type.fields) {
            swapAnnotations(field);
            type.methods.removeIf(method -> method.name.equals(field.name) && method.desc.startsWith("()"));
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void swapAnnotations(FieldNode field) {
        var visible = field.visibleAnnotations;
        field.visibleAnnotations = field.invisibleAnnotations;
        field.invisibleAnnotations = visible;
    }

    /** A class-data archive holds no serializable lambda, and making one at each start takes a millisecond. */
    private static void makeLambdaPlain(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode call
                && call.bsm.getName().equals("altMetafactory")
                && call.bsmArgs[3].equals(LambdaMetafactory.FLAG_SERIALIZABLE)) {
            call.bsm = PLAIN_LAMBDA;
            call.bsmArgs = Arrays.copyOf(call.bsmArgs, 3);
        }
    }

    /** At the start of each constraint, lambda and function, and at each jump back. */
    private static void addDeadlineChecks(MethodNode method) {
        Set<AbstractInsnNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            passed.add(instruction);
            if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                method.instructions.insertBefore(jump, deadlineCheck());
            }
        }
        boolean bridge = (method.access & Opcodes.ACC_BRIDGE) != 0;
        boolean function = (method.access & Opcodes.ACC_STATIC) != 0 && !method.name.equals("<clinit>");
        if (!passed.isEmpty() && !bridge && (function || method.name.equals("test"))) {
            method.instructions.insert(deadlineCheck());
        }
    }

    private static MethodInsnNode deadlineCheck() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Deadline.class), "check", "()V");
    }

    /** Joining a fact to a text must not read its fields, here as in a built-in fact. */
    private static void hideFields(ClassNode type, InputSpec input) {
        type.methods.removeIf(method -> method.name.equals("toString"));
        MethodNode toString = new MethodNode(Opcodes.ACC_PUBLIC, "toString", "()Ljava/lang/String;", null, null);
        toString.instructions.add(new LdcInsnNode(input.type().name()));
        toString.instructions.add(new InsnNode(Opcodes.ARETURN));
        toString.visitMaxs(1, 1);
        type.methods.add(toString);
    }

    /**
     * ArchUnit ties ECJ's {@code lambda$N} methods to no caller and drops what they read. Under another name each is an
     * ordinary method, and its {@code invokedynamic} handle a method reference that ArchUnit follows.
     */
    private static final class LambdasAsMethods extends Remapper {
        LambdasAsMethods() {
            super(Opcodes.ASM9);
        }

        @Override
        public String mapMethodName(String owner, String name, String descriptor) {
            return name.startsWith(LAMBDA) ? LAMBDA_BODY + name.substring(LAMBDA.length()) : name;
        }
    }
}
