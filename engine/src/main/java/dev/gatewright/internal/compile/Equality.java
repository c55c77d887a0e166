package dev.gatewright.internal.compile;

import dev.gatewright.internal.drools.Compilers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives {@code ==} one meaning in format 2. In a condition it compares values, where Java would find two equal texts
 * different. A comparison of types that are never equal is a fault, since its rule would silently never fire.
 */
final class Equality {
    static final String NEVER_EQUAL = "Never equal: ";

    private static final Set<String> COMPARISONS = Set.of("equals", "areNullSafeEquals");
    private static final Set<String> PLAIN_VALUES = Set.of("String", "Boolean", "Integer", "Long", "Double");
    private static final Set<String> THEIR_SUPERTYPES =
            Set.of("Object", "Comparable", "Serializable", "CharSequence", "Number", "Constable", "ConstantDesc");

    private final List<Compilers.Fault> faults = new ArrayList<>();

    /** At their lines of the generated Java. */
    List<Compilers.Fault> faults() {
        return faults;
    }

    /** For a class of conditions, consequences or functions. */
    byte[] byValue(byte[] compiled) {
        ClassNode type = new ClassNode();
        new ClassReader(compiled).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            compareValues(method);
            checkTypes(type, method);
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void compareValues(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof JumpInsnNode jump
                    && (jump.getOpcode() == Opcodes.IF_ACMPEQ || jump.getOpcode() == Opcodes.IF_ACMPNE)) {
                String descriptor = "(Ljava/lang/Object;Ljava/lang/Object;)Z";
                method.instructions.insertBefore(
                        jump, new MethodInsnNode(Opcodes.INVOKESTATIC, "java/util/Objects", "equals", descriptor));
                jump.setOpcode(jump.getOpcode() == Opcodes.IF_ACMPEQ ? Opcodes.IFNE : Opcodes.IFEQ);
            }
        }
    }

    private void checkTypes(ClassNode type, MethodNode method) {
        AnalyzerAdapter frame = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null);
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call
                    && COMPARISONS.contains(call.name)
                    && call.desc.endsWith("Ljava/lang/Object;)Z")) {
                List<Object> stack = Objects.requireNonNull(frame.stack);
                // Null is no name of a type, and can be compared with any.
                if (stack.get(stack.size() - 2) instanceof String left
                        && stack.get(stack.size() - 1) instanceof String right) {
                    check(simple(left), simple(right), type.name.replaceFirst("\\$.*", "") + ".java", line);
                }
            }
            instruction.accept(frame);
        }
    }

    private void check(String left, String right, String file, int line) {
        if (!left.equals(right)
                && (PLAIN_VALUES.contains(left) || PLAIN_VALUES.contains(right))
                && !THEIR_SUPERTYPES.contains(left)
                && !THEIR_SUPERTYPES.contains(right)) {
            faults.add(new Compilers.Fault(file, line, NEVER_EQUAL + (PLAIN_VALUES.contains(left) ? right : left)));
        }
    }

    private static String simple(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1);
    }
}
